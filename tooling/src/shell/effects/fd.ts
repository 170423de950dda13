import { type Args, hasFlag, readArgs, valuesOf } from "../args.ts";
import { includesFlag } from "../programs/program.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { find } from "./find.ts";

/** fd is followed as the `find` that does the same. */
export function fd(call: Call): Stream {
  const { args } = call.command;
  const at = args.findIndex((word) => includesFlag("-x --exec -X --exec-batch", word));
  if (at < 0) return find(call, [...searchOf(readArgs("fd", args)), "-print"]);

  const words = args.slice(at + 1);
  if (!words.some((word) => word.includes("{}"))) words.push("{}");
  return find(call, [...searchOf(readArgs("fd", args.slice(0, at))), "-exec", ...words, ";"]);
}

function searchOf(args: Args): string[] {
  const [pattern = "", ...starts] = args.rest;
  const hidden = hasFlag(args, "-H --hidden") ? ".git" : ".?*";
  const skipped = [...valuesOf(args, "-E --exclude"), "node_modules", hidden];
  const endings = valuesOf(args, "-e --extension").flatMap((ending) => ["-o", "-name", `*.${ending}`]);
  return [
    ...starts,
    ...["-mindepth", "1", ...valuesOf(args, "-d --max-depth").flatMap((depth) => ["-maxdepth", depth])],
    ...skipped.flatMap((glob) => ["-name", glob, "-prune", "-o"]),
    ...["-iname", hasFlag(args, "-g --glob") ? pattern : asGlob(pattern)],
    ...valuesOf(args, "-t --type").flatMap((type) => ["-type", type.slice(0, 1)]),
    ...(endings.length > 0 ? ["(", ...endings.slice(1), ")"] : []),
  ];
}

/** Of a regular expression, only plain text, `^`, `$`, `.*` and `.+` are understood. */
function asGlob(regex: string): string {
  return `*${regex}*`.replace(/\*\^|\$\*$|\\/g, "").replace(/\.[*+]|^\*\.\*$/g, "*");
}
