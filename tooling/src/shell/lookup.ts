import { FIELDS, PROGRAM_LINES } from "../generated/programs.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { memo } from "../util/memo.ts";
import { cmdletEntry } from "./powershell.ts";
import type { Flags, Program } from "./programs/program.ts";

/** A program as the build packs it: its subcommands are a table of their own, known by its number. */
export interface ProgramEntry extends Omit<Program, "subcommands" | "when"> {
  subcommands?: number;
  when?: Record<Flags, ProgramEntry>;
}

/** A program that is not in the table takes no values. */
export function findProgram(name: string): ProgramEntry {
  return entryOf(`:${name}`) ?? entryOf(`:${commonName(name)}`) ?? { unknown: true };
}

export function findSubcommand({ subcommands }: ProgramEntry, name: string): ProgramEntry | undefined {
  if (subcommands === undefined) return undefined;
  return entryOf(`${subcommands}:${name}`) ?? entryOf(`${subcommands}:*`);
}

/** `python3.12` is `python`, and Homebrew's `gsed` is `sed`. */
function commonName(name: string): string {
  if (name.startsWith("g") && name.length > 2) return name.slice(1);
  let end = name.length;
  while (end > 1 && "0123456789.".includes(name.charAt(end - 1))) end--;
  return name.slice(0, end);
}

/** A line holds the keys that share an entry, each between tabs, and then the entry as JSON. A program's key has no number. */
const entryOf = memo((key: string): ProgramEntry | undefined => {
  const at = key.includes("\t") ? -1 : PROGRAM_LINES.indexOf(`\t${key}\t`);
  if (at < 0) return undefined;
  const json = PROGRAM_LINES.slice(PROGRAM_LINES.indexOf("\t{", at), PROGRAM_LINES.indexOf("\n", at));
  const entry = unpacked(JSON.parse(json)) as ProgramEntry;
  return entry.cmdlet ? cmdletEntry(entry) : entry;
});

/** A field is known by its number. An entry under `when` unsets one with `undefined`, which JSON holds as null. */
function unpacked(value: unknown): unknown {
  if (!isObject(value)) return value ?? undefined;
  const whole: JsonObject = {};
  for (const key in value) whole[FIELDS[key as unknown as number] ?? key] = unpacked(value[key]);
  return whole;
}
