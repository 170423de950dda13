import { ARCHIVES } from "./archives.ts";
import { FILES } from "./files.ts";
import { FORMATTERS } from "./formatters.ts";
import { GIT } from "./git.ts";
import { PACKAGES } from "./packages.ts";
import { lookUp, type Program, type Programs } from "./program.ts";
import { RUNNERS } from "./runners.ts";
import { SERVICES } from "./services.ts";
import { TEXT } from "./text.ts";

/** The table of programs, by topic. */
export const PROGRAMS: Programs[] = [GIT, FILES, TEXT, RUNNERS, PACKAGES, FORMATTERS, ARCHIVES, SERVICES];

/** A program that is not in the table takes no values. */
export function findProgram(name: string): Program {
  // `python3.12` is `python`, and Homebrew's `gsed` is `sed`.
  return entryOf(name) ?? entryOf(name.replace(/^g(?=\w\w)|(?<=[a-z])[\d.]{1,9}$/, "")) ?? { unknown: true };
}

function entryOf(name: string): Program | undefined {
  return lookUp(
    PROGRAMS.find((table) => Object.hasOwn(table, name)),
    name,
  );
}
