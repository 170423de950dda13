import { PROGRAM_LINES } from "../generated/programs.ts";
import { isObject } from "../model/json.ts";
import { memo } from "../util/memo.ts";
import type { Program } from "./programs/program.ts";

/** A program that is not in the table takes no values. */
export const findProgram = memo(
  (name: string): Program => entryOf(name) ?? entryOf(commonName(name)) ?? { unknown: true },
);

/** `python3.12` is `python`, and Homebrew's `gsed` is `sed`. */
function commonName(name: string): string {
  return name.replace(/^g(?=\w\w)|(?<=[a-z])[\d.]{1,9}$/, "");
}

/** The build packs the table as one line for each program: its name, a tab, and its entry as JSON. */
function entryOf(name: string): Program | undefined {
  const at = name.includes("\n") ? -1 : PROGRAM_LINES.indexOf(`\n${name}\t`);
  if (at < 0) return undefined;
  const json = PROGRAM_LINES.slice(at + name.length + 2, PROGRAM_LINES.indexOf("\n", at + 1));
  const program = JSON.parse(json) as Program;
  if (json.includes(":null")) restoreUndefined(program);
  return program;
}

/** An entry under `when` unsets a key with `undefined`, which JSON holds as null. */
function restoreUndefined(value: unknown): void {
  if (!isObject(value)) return;
  for (const key of Object.keys(value)) {
    value[key] ??= undefined;
    restoreUndefined(value[key]);
  }
}
