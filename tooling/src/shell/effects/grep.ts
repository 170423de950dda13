import { resolve } from "node:path";
import { hasFlag, valuesOf } from "../args.ts";
import { expandGlob, isFolder, linesOf, textOf } from "../disk.ts";
import { anyGlobMatcher, escapeGlob } from "../glob.ts";
import { mayMatch } from "../may-match.ts";
import { lookUp } from "../programs/program.ts";
import { recordRead } from "../record.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, isRecursive, recordOperands } from "./declared.ts";
import { filesBelow, isUntracked, trackedFiles } from "./listing.ts";

const WITHOUT = "-L --files-without-match";
/** ripgrep's file types, where the name is not the only ending. */
const TYPES: Record<string, string> = {
  js: "js jsx mjs cjs",
  ts: "ts tsx mts cts",
  markdown: "md",
  python: "py",
  rust: "rs",
  ruby: "rb",
  yaml: "yaml yml",
};

export function grep(call: Call): Stream {
  const { shell, stdin, entry } = call;
  const named = fileOperands(call);
  const starts = named.length === 0 && (isRecursive(call) || entry.globs) && !stdin.from ? ["."] : named;
  const narrowed = hasFlag(call, "--include --exclude --exclude-dir");
  recordOperands(narrowed ? { ...call, entry: { ...entry, recursive: undefined } } : call, starts);

  // ripgrep skips ignored files, as secrets mostly are, unless it is told not to.
  const thorough = isRecursive(call) || hasFlag(call, "-u --unrestricted --no-ignore --no-ignore-vcs");
  if (thorough && !entry.quiet && entry.operands === "read") {
    call.command.searches = starts
      .filter((start) => isFolder(shell, start))
      .map((start) => resolve(shell.cwd, start));
  }

  if (!hasFlag(call, "--files") && !entry.quiet) recordIncluded(call, starts);

  if (starts.length === 0) {
    const finds = finder(call);
    const keeps = (line: string): boolean => finds(line) !== hasFlag(call, "-v --invert-match");
    return { names: () => linesOf(shell, stdin)?.filter(keeps) };
  }
  if (!hasFlag(call, `-l --files-with-matches --name-only --files ${WITHOUT}`)) {
    return isRecursive(call) || entry.globs ? { members: () => filesWithMatches(call, starts) } : {};
  }
  return { names: () => filesWithMatches(call, starts) };
}

/** The files that a filter asks for by name. Deeper ones are not looked for, since that would slow each search. */
function recordIncluded(call: Call, starts: string[]): void {
  for (const glob of valuesOf(call, "--include -g --glob")) {
    const globs = starts.map((start) => `${escapeGlob(start)}/${glob.replace("**/", "")}`);
    for (const path of globs.flatMap((one) => expandGlob(call.shell, one))) recordRead(call.shell, { path });
  }
}

function filesWithMatches(call: Call, starts: string[]): string[] {
  const files = filesSearched(call, starts);
  const finds = finder(call);
  if (hasFlag(call, "--files")) return files;
  return files.filter((name) => finds(textOf(call.shell, name) ?? "") !== hasFlag(call, WITHOUT));
}

function filesSearched(call: Call, starts: string[]): string[] {
  const { shell, command } = call;
  const globs = valuesOf(call, "-g --glob");
  const included = [
    ...valuesOf(call, "--include"),
    ...valuesOf(call, "-t --type").flatMap(globsOfType),
    ...globs.filter((glob) => !glob.startsWith("!")),
  ];
  const excluded = [
    ...valuesOf(call, "--exclude --exclude-dir"),
    ...valuesOf(call, "-T --type-not").flatMap(globsOfType),
    ...globs.filter((glob) => glob.startsWith("!")),
  ];
  const isIncluded = anyGlobMatcher(included.map(bareGlob));
  const isExcluded = anyGlobMatcher(excluded.map(bareGlob));

  const heedsGit = !command.program.endsWith("grep");
  const skips = (name: string): boolean =>
    name === ".git" || (heedsGit && (isUntracked(name) || name.startsWith("."))) || isExcluded(name);
  const files =
    command.program === "git"
      ? trackedFiles(shell, fileOperands(call))
      : starts.flatMap((start) => filesBelow(shell, start, skips));
  if (included.length === 0) return files;
  return files.filter((name) => isIncluded(name.replace(/.*\//, "")) || isIncluded(name));
}

function globsOfType(type: string): string[] {
  return (lookUp(TYPES, type) ?? type).split(" ").map((ending) => `*.${ending}`);
}

// Without `!`, `./` or `**/` before it, and without `/` or `/**` after it.
const bareGlob = (glob: string): string => glob.replace(/^!?(\*\*\/|\.\/)?|\/\**$/g, "");

function finder(call: Call): (text: string) => boolean {
  const given = valuesOf(call, "-e --regexp");
  const fold = (text: string): string => (hasFlag(call, "-i --ignore-case") ? text.toLowerCase() : text);
  const tests = (given.length > 0 ? given : call.rest.slice(0, 1)).map(fold).map((pattern) => {
    call.shell.spend("characters", pattern.length);
    return hasFlag(call, "-F --fixed-strings") ? (text: string) => text.includes(pattern) : mayMatch(pattern);
  });
  return (text) => tests.some((test) => test(fold(text)));
}
