import { valuesOf } from "../args.ts";
import { recordRead, recordWrite } from "../record.ts";
import type { Call } from "./call.ts";

/** At the start of a statement or a line. */
const CHANGE =
  /(?:^|;)[ \t]{0,40}(?:insert|update|delete|replace|create|drop|alter|vacuum(?! into)|reindex|\.import|\.restore|\.read)\b/im;
const INPUT = /^\.(?:import|read|restore)(?: --?\w{1,20})* ['"]?([^\s'";|-][^\s'";]*)/gim;
const OUTPUT = /(?:^\.(?:output|once|backup|save)|\bvacuum into) ['"]?([^\s'";|-][^\s'";]*)/gim;

/** Statements that come from a file or another program are not seen, and are most often there to change it. */
export function sqlite(call: Call): void {
  const { shell, stdin, flags } = call;
  const [path = "", ...statements] = call.rest;
  const script = [...valuesOf(call, "-cmd"), ...statements, stdin.text ?? ""].join("\n");
  const isUnseen = statements.length === 0 && stdin.text === undefined && Boolean(stdin.file ?? stdin.from);
  for (const [, output = ""] of script.matchAll(OUTPUT)) {
    if (output !== "stdout") recordWrite(shell, { path: output, action: "write" });
  }
  for (const [, input = ""] of script.matchAll(INPUT)) recordRead(shell, { path: input });
  if (path === ":memory:") return;
  recordRead(shell, { path });
  if (!flags.includes("-readonly") && (isUnseen || CHANGE.test(script))) {
    recordWrite(shell, { path, action: "edit" });
  }
}
