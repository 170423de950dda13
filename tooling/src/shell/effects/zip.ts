import { hasFlag, valuesOf } from "../args.ts";
import { cwdAfter, locate, streamOf } from "../disk.ts";
import { recordRead } from "../record.ts";
import { subshell } from "../shell.ts";
import type { Call } from "./call.ts";
import { recordOperands } from "./declared.ts";
import { packedFiles } from "./listing.ts";
import { unpack } from "./unpack.ts";

export function zip(call: Call): void {
  const { shell } = call;
  const [archive = "", ...names] = call.rest;
  recordOperands(call);
  // The shell may have moved on by the time that the members are asked for.
  const here = subshell(shell);
  shell.streams.set(locate(shell.cwd, archive), { members: () => packedFiles(here, names) });
}

export function unzip(call: Call): void {
  const { shell } = call;
  const [path = "", ...wanted] = call.rest;
  recordRead(shell, { path });
  // Every word after `-x` is excluded, up to the next flag.
  const { args } = call.command;
  const afterFlag = args.includes("-x") ? args.slice(args.indexOf("-x") + 1) : [];
  const nextFlag = afterFlag.findIndex((word) => word.startsWith("-"));
  const excluded = nextFlag < 0 ? afterFlag : afterFlag.slice(0, nextFlag);
  unpack(subshell(shell, cwdAfter(shell, valuesOf(call, "-d"))), {
    archive: streamOf(shell, path),
    format: "zip",
    wanted: wanted.filter((name) => !excluded.includes(name)),
    excluded,
    rename: (parts) => (hasFlag(call, "-j") ? parts.slice(-1) : parts),
  });
}
