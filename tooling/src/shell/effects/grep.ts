import { resolve } from "node:path";
import { hasFlag, valuesOf } from "../args.ts";
import { expandGlob, isFolder, linesOf, textOf } from "../disk.ts";
import { escapeGlob, globMatcher } from "../glob.ts";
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

  // The files that a filter asks for by name. Deeper ones are not looked for, since that would slow each search.
  for (const glob of hasFlag(call, "--files") || entry.quiet ? [] : valuesOf(call, "--include -g --glob")) {
    const asked = starts.flatMap((start) =>
      expandGlob(shell, `${escapeGlob(start)}/${glob.replace("**/", "")}`),
    );
    for (const path of asked) recordRead(shell, { path });
  }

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

function filesWithMatches(call: Call, starts: string[]): string[] {
  const { shell, command } = call;
  const globs = valuesOf(call, "-g --glob");
  const matchers = (list: string[]): ((name: string) => boolean)[] =>
    list.map((glob) => globMatcher(glob.replace(/^!?(\*\*\/|\.\/)?|\/\**$/g, "")));
  const ofType = (flags: string): string[] =>
    valuesOf(call, flags).flatMap((type) =>
      (lookUp(TYPES, type) ?? type).split(" ").map((ending) => `*.${ending}`),
    );
  const excluded = matchers([
    ...ofType("-T --type-not"),
    ...valuesOf(call, "--exclude --exclude-dir"),
    ...globs.filter((g) => g[0] === "!"),
  ]);
  const included = matchers([
    ...valuesOf(call, "--include"),
    ...ofType("-t --type"),
    ...globs.filter((glob) => glob[0] !== "!"),
  ]);
  const heedsGit = !command.program.endsWith("grep");
  const skips = (name: string): boolean =>
    name === ".git" ||
    (heedsGit && (isUntracked(name) || name[0] === ".")) ||
    excluded.some((is) => is(name));

  const finds = finder(call);
  const files =
    command.program === "git"
      ? trackedFiles(shell, fileOperands(call))
      : starts.flatMap((start) => filesBelow(shell, start, skips));
  return files
    .filter(
      (name) => included.length === 0 || included.some((is) => is(name.replace(/.*\//, "")) || is(name)),
    )
    .filter(
      (name) => hasFlag(call, "--files") || finds(textOf(shell, name) ?? "") !== hasFlag(call, WITHOUT),
    );
}

function finder(call: Call): (text: string) => boolean {
  const given = valuesOf(call, "-e --regexp");
  const fold = (text: string): string => (hasFlag(call, "-i --ignore-case") ? text.toLowerCase() : text);
  const tests = (given.length > 0 ? given : call.rest.slice(0, 1)).map(fold).map((pattern) => {
    call.shell.spend("characters", pattern.length);
    return hasFlag(call, "-F --fixed-strings") ? (text: string) => text.includes(pattern) : mayMatch(pattern);
  });
  return (text) => tests.some((test) => test(fold(text)));
}
