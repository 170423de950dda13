import { hasFlag, valuesOf } from "../args.ts";
import { entriesOf, isFolder, linesOf, stat, textOf, walkFolder } from "../disk.ts";
import { globMatcher, isGlob } from "../glob.ts";
import type { Shell, Stream } from "../shell.ts";
import type { Call } from "./call.ts";
import { fileOperands, isRecursive, recordOperands } from "./declared.ts";

// Programs that print the names of files, for `xargs` or a loop to act on.

/** Stands in for git's ignore rules, which are not read. */
const isUntracked = (name: string): boolean => name === ".git" || name === "node_modules";

function filesBelow(shell: Shell, start: string, skips: (name: string) => boolean): string[] {
  if (!isFolder(shell, start)) return [start];
  const files: string[] = [];
  walkFolder(shell, start, (name, entry) => {
    if (skips(entry.name)) return false;
    if (entry.isFile()) files.push(name);
    return true;
  });
  return files;
}

export function listFolders(call: Call): Stream {
  const { shell, rest } = call;
  if (hasFlag(call, "-l")) return {};
  const inside = (name: string): string[] =>
    entriesOf(shell, name)
      .map((entry) => entry.name)
      .filter((entry) => hasFlag(call, "-a -A") || !entry.startsWith("."));
  const list = (name: string): string[] =>
    isFolder(shell, name) && !hasFlag(call, "-d") ? inside(name) : [name];
  return { names: () => (rest.length > 0 ? rest : ["."]).flatMap(list) };
}

export function expandPathspec(shell: Shell, pathspec: string): string[] {
  if (/^:[!^(]/.test(pathspec)) return [];
  if (pathspec === ":/") return ["."];
  if (!isGlob(pathspec) || stat(shell, pathspec)) return [pathspec];
  const start = pathspec.slice(0, pathspec.lastIndexOf("/", pathspec.search(/[*?[(]/)) + 1);
  const names = filesBelow(shell, start, isUntracked).filter(globMatcher(pathspec));
  return names.length > 0 ? names : [pathspec];
}

export function listTracked(call: Call): Stream {
  const { shell, rest } = call;
  // Only git knows which files are changed or untracked.
  if (hasFlag(call, "-m --modified -o --others -d --deleted -i --ignored")) return {};
  const names = (): string[] =>
    (rest.length > 0 ? rest : [""])
      .flatMap((pathspec) => expandPathspec(shell, pathspec))
      .flatMap((name) => filesBelow(shell, name, isUntracked))
      .filter((name) => !/(^|\/)\.env/.test(name));
  return { names };
}

export function grep(call: Call): Stream {
  const { shell, stdin, entry } = call;
  const named = fileOperands(call);
  const starts = named.length === 0 && (isRecursive(call) || entry.globs) && !stdin.from ? ["."] : named;
  const narrowed = hasFlag(call, "--include --exclude --exclude-dir");
  recordOperands(narrowed ? { ...call, entry: { ...entry, recursive: undefined } } : call, starts);

  if (starts.length === 0) {
    const keeps = (line: string): boolean => finder(call)(line) !== hasFlag(call, "-v --invert-match");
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
