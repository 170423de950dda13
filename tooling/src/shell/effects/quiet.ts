import type { NamedPath } from "../../model/files.ts";
import { hasFlag, valuesOf } from "../args.ts";
import type { ProgramCall } from "./call.ts";

// How much of a file is shown: nothing, as by `cat a | wc -l`, or only names, as by `cut -d= -f1 a`.

/** Given what a command has read, by name or from its input, gives the reads whose lines it prints. */
export function passedOn(call: ProgramCall, reads: NamedPath[]): NamedPath[] | undefined {
  const { entry, command, shell } = call;
  if (reads.length === 0 || shell.remote || command.mayWrite) return undefined;
  shell.spend("characters", reads.length);
  for (const read of reads) {
    if (entry.quiet) read.quiet = true;
    else if (printsNames(call)) read.namesOnly = true;
  }
  return entry.filters || entry.special === "grep" || command.program === "cat" ? reads : undefined;
}

/** Of lines such as `NAME=value`. */
function printsNames(call: ProgramCall): boolean {
  const [script = ""] = call.rest;
  if (hasFlag(call, "-e --complement")) return false;
  switch (call.command.program) {
    case "cut":
      return valuesOf(call, "-d --delimiter -f --fields").join(" ") === "= 1";
    case "awk":
      return valuesOf(call, "-F").join() === "=" && /^(\/[^/]*\/)? ?\{ ?print \$1 ?\}$/.test(script);
    case "sed":
      return /^s\/=\.[*+]\$?\/[^/&\\]*\/g?$/.test(script);
    case "grep":
      return hasFlag(call, "-o") && /^\^\w*(\[(\^#?=#?|[\w-]+)\](\*|\\?\+)?)+=?$/.test(script);
    default:
      return false;
  }
}
