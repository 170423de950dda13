import { readFileSync } from "node:fs";
import { attempt, type ExecOptions, type FileVersion, memo, pathSet } from "wazir-hooks";
import { askGit } from "../shared/ask-git.ts";
import { gitLines } from "../shared/git-names.ts";
import type { CallMark } from "./calls.ts";
import { type PathGuardContext, protectedGlobs } from "./rules.ts";

/** A line of the reflog: the commit before, the commit after, who and when, and why. */
const ENTRY = /^(\w+) (\w+) [^\t\n]*\t(.*)$/gm;
const MOVE = /^(?:checkout|pull|merge|rebase|cherry-pick)\b/;
export const NAMES = "--name-only --no-renames --relative";

/** One move of `HEAD`. */
export interface Entry {
  from: string;
  to: string;
  why: string;
}

/** What git has done in a worktree since a mark. Git is asked only when an answer is needed. */
export interface History {
  git: (...args: string[]) => string | undefined;
  names: (line: string, options?: ExecOptions) => Set<string>;
  /** The lines that git prints for the folders that hold protected files. */
  linesOf: (line: string) => string[];
  /** Nothing where git keeps no such log. */
  log: Entry[] | undefined;
  /** Whether a move between existing commits changed a file. */
  isMoved: (path: string) => boolean;
  /** Empty if the commit has no such file. */
  idIn: (commit: string | undefined, path: string) => string;
  /** Whether a commit has this version of a file, as git would store it. */
  holds: (commit: string | undefined, path: string, version: FileVersion | null) => boolean;
  /** The new commits that change a file. To commit it as it already was is no change. */
  commitsOf: (path: string, earlier: FileVersion | null) => Entry[];
}

export function historySince(hook: PathGuardContext, reflog: string, since: CallMark | undefined): History {
  const cwd = hook.project.worktree;
  const git = (...args: string[]): string | undefined => askGit(hook.exec, { cwd }, ...args)?.trim();
  const names = (line: string, options?: ExecOptions): Set<string> =>
    new Set(gitLines(hook.exec, { cwd, ...options }, ...line.split(" ")));
  function linesOf(line: string): string[] {
    const reaches = pathSet(protectedGlobs(hook)).reaches();
    const tops = reaches.map(({ base }) => base.replace(/\/.*/, "")).filter((top) => top !== "..");
    return gitLines(hook.exec, { cwd }, "--literal-pathspecs", ...line.split(" "), "--", ...tops) ?? [];
  }
  function changedIn(entries: Entry[]): Set<string> {
    if (entries.length === 0) return new Set();
    const pairs = entries.map(({ from, to }) => (/^0*$/.test(from) ? `${to}\n` : `${to} ${from}\n`));
    return names(`diff-tree -r --root --no-commit-id --stdin ${NAMES}`, { stdin: pairs.join("") });
  }

  const log = since && (entriesInFile(reflog, since) ?? entriesByTime(git, since));
  const commits = log?.filter(({ why }) => !MOVE.test(why)) ?? [];
  const committedIn = memo((entry: Entry) => changedIn([entry]));
  let moved: Set<string> | undefined;
  const idsIn = memo((commit: string | undefined) => {
    const lines = linesOf(`ls-tree -r ${commit}`).map((line) => /(\w+)\t(.*)/s.exec(line) ?? []);
    return new Map(lines.map(([, id, path]) => [path, id]));
  });
  const idIn: History["idIn"] = (commit, path) => idsIn(commit).get(path) ?? "";

  const holds: History["holds"] = (commit, path, version) => {
    const id = idIn(commit, path);
    if (id === (version?.id ?? "")) return true;
    const copy = `${hook.versions.folder}/blobs/${version?.id}`;
    return id !== "" && version?.source === "copy" && id === git("hash-object", `--path=${path}`, copy);
  };

  return {
    git,
    names,
    linesOf,
    log,
    isMoved: (path) => (moved ??= changedIn(log?.filter(({ why }) => MOVE.test(why)) ?? [])).has(path),
    idIn,
    holds,
    commitsOf: (path, earlier) =>
      commits.filter((entry) => committedIn(entry).has(path) && !holds(entry.to, path, earlier)),
  };
}

/** Nothing if there is no such file, or git has dropped old entries from it since the mark. */
function entriesInFile(reflog: string, { reflog: start = 0 }: CallMark): Entry[] | undefined {
  const log = attempt(() => readFileSync(reflog, "latin1"));
  if (log === undefined || (start > 0 && log[start - 1] !== "\n")) return undefined;
  return [...log.slice(start).matchAll(ENTRY)].map(([, from = "", to = "", why = ""]) => ({ from, to, why }));
}

/** Less exact, since git notes whole seconds. It also reads a reftable. */
function entriesByTime(git: (...args: string[]) => string | undefined, since: CallMark): Entry[] | undefined {
  const log = git(
    "log",
    "-g",
    "-5000",
    "--no-show-signature",
    "--date=unix",
    "--format=%H %gd %gs",
    "HEAD",
    "--",
  );
  if (!log) return undefined;
  const lines = [...log.matchAll(/^(\w+) HEAD@\{(\d+)\} (.*)$/gm)].reverse();
  return lines.flatMap(([, to = "", seconds, why = ""], i) =>
    Number(seconds) >= Math.floor(since.time / 1000) ? { from: lines[i - 1]?.[1] ?? "", to, why } : [],
  );
}
