import { hasFlag, valuesOf } from "../args.ts";
import { expandGlob, linesOf, textOf } from "../disk.ts";
import { escapeGlob, globMatcher } from "../glob.ts";
import { recordRead } from "../record.ts";
import type { Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, isRecursive, recordOperands } from "./declared.ts";
import { filesBelow, isUntracked } from "./listing.ts";

export function grep(call: Call): Stream {
  const { shell, stdin, entry } = call;
  const named = fileOperands(call);
  const starts = named.length === 0 && (isRecursive(call) || entry.globs) && !stdin.from ? ["."] : named;
  const narrowed = hasFlag(call, "--include --exclude --exclude-dir");
  recordOperands(narrowed ? { ...call, entry: { ...entry, recursive: undefined } } : call, starts);

  // The files that a filter asks for by name. Deeper ones are not looked for, since that would slow each search.
  for (const glob of hasFlag(call, "--files") ? [] : valuesOf(call, "--include -g --glob")) {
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
  if (!hasFlag(call, "-l --files-with-matches --name-only --files")) return {};
  return { names: () => filesWithMatches(call, starts) };
}

function filesWithMatches(call: Call, starts: string[]): string[] {
  const { shell, command } = call;
  const globs = valuesOf(call, "-g --glob");
  const matchers = (list: string[]): ((name: string) => boolean)[] =>
    list.map((glob) => globMatcher(glob.replace(/^!?(\*\*\/|\.\/)?|\/\**$/g, "")));
  const excluded = matchers([
    ...valuesOf(call, "--exclude --exclude-dir"),
    ...globs.filter((g) => g[0] === "!"),
  ]);
  const included = matchers([...valuesOf(call, "--include"), ...globs.filter((glob) => glob[0] !== "!")]);
  const heedsGit = !command.program.endsWith("grep");
  const skips = (name: string): boolean =>
    name === ".git" ||
    (heedsGit && (isUntracked(name) || name[0] === ".")) ||
    excluded.some((is) => is(name));

  const finds = finder(call);
  return starts
    .flatMap((start) => filesBelow(shell, start, skips))
    .filter(
      (name) => included.length === 0 || included.some((is) => is(name.replace(/.*\//, "")) || is(name)),
    )
    .filter((name) => hasFlag(call, "--files") || finds(textOf(shell, name) ?? ""));
}

/**
 * Whether a text may match: it holds each plain stretch of one of the alternatives.
 * The pattern itself is never run, since it could backtrack without end.
 */
function finder(call: Call): (text: string) => boolean {
  const given = valuesOf(call, "-e --regexp");
  const fold = (text: string): string => (hasFlag(call, "-i --ignore-case") ? text.toLowerCase() : text);
  const alternatives = (given.length > 0 ? given : call.rest.slice(0, 1)).map(fold).flatMap((pattern) => {
    call.shell.spend("characters", pattern.length);
    if (hasFlag(call, "-F --fixed-strings")) return [[pattern]];
    return pattern
      .split(/\\?\|/)
      .map((alternative) =>
        alternative
          .split(/\[[^\]]{0,99}\]|\\?.\\?(?:[*?]|\{[\d,]*\\?\})|\\[\w<>()+]|(?<!\\)[.^$+()]/)
          .map((stretch) => stretch.replaceAll("\\", "")),
      );
  });
  return (text) => {
    const folded = fold(text);
    return alternatives.some((stretches) => stretches.every((stretch) => folded.includes(stretch)));
  };
}
