import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import {
  attempt,
  checkoutAround,
  type ExecOptions,
  type FileVersion,
  memo,
  nameWithin,
  statsOf,
} from "wazir-hooks";
import { askGit } from "../shared/ask-git.ts";
import { gitLines } from "../shared/git-names.ts";
import type { CallMark } from "./calls.ts";
import type { Rights } from "./rights.ts";
import type { PathGuardContext } from "./rules.ts";

/** A line of the reflog: the commit before, the commit after, who and when, and why. */
const ENTRY = /^(\w+) (\w+) [^\t\n]*\t(.*)$/gm;
const MOVE = /^(?:checkout|pull|merge|rebase|cherry-pick)\b/;
/** While one of these is in its folder, git has staged what it brought and not committed it. */
const UNFINISHED = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "MERGE_MSG", "SQUASH_MSG"];
const NAMES = "--name-only --no-renames --relative";
const STATUS = "status --porcelain --no-renames --ignored -uall";

/** One move of `HEAD`. */
interface Entry {
  from: string;
  to: string;
  why: string;
}

/** Given a changed file, its version before, and the calls that were running. */
type IsBrought = (path: string, earlier: FileVersion | null, calls: Rights[]) => boolean;

/**
 * Tells the files that git has brought from existing commits since a mark, and that nothing else changed.
 * It goes by what git did and not by the line, since git also runs the repository's own hooks.
 */
export function broughtByGit(hook: PathGuardContext, reflog: string, since: CallMark): IsBrought {
  const cwd = hook.project.worktree;
  const git = (...args: string[]): string | undefined => askGit(hook.exec, { cwd }, ...args)?.trim();
  const names = (line: string, options?: ExecOptions): Set<string> =>
    new Set(gitLines(hook.exec, { cwd, ...options }, ...line.split(" ")));
  const listed = memo((line: string) => names(line));
  const newestIn = memo((range: string) => git("rev-list", "-1", range, "--"));
  function changedIn(entries: Entry[]): Set<string> {
    if (entries.length === 0) return new Set();
    const pairs = entries.map(({ from, to }) => (/^0*$/.test(from) ? `${to}\n` : `${to} ${from}\n`));
    return names(`diff-tree -r --root --no-commit-id --stdin ${NAMES}`, { stdin: pairs.join("") });
  }

  const log = entriesInFile(reflog, since) ?? entriesByTime(git, since);
  const entries = log ?? [];
  const moved = changedIn(entries.filter(({ why }) => MOVE.test(why)));
  const commits = entries.filter(({ why }) => !MOVE.test(why));
  const committedIn = memo((entry: Entry) => changedIn([entry]));
  const gitDir = dirname(dirname(reflog));
  const isNew = (file: string): boolean => (statsOf(file)?.ctimeMs ?? 0) >= since.time;
  const hasStopped = UNFINISHED.some((name) => isNew(`${gitDir}/${name}`));

  /** A file with a conflict counts: git wrote its markers. */
  const isAsStaged = (path: string): boolean =>
    listed("ls-files").has(path)
      ? !listed(`diff -0 --diff-filter=u ${NAMES}`).has(path)
      : !statsOf(`${cwd}/${path}`);
  const isStaged = (path: string): boolean => listed(`diff --cached ${NAMES}`).has(path);

  const idsIn = memo((commit: string | undefined) => {
    const lines = [...names(`ls-tree -r ${commit}`)].map((line) => /(\w+)\t(.*)/s.exec(line) ?? []);
    return new Map(lines.map(([, id, path]) => [path, id]));
  });

  /** Whether a commit has this version of a file, as git would store it. */
  function holds(commit: string | undefined, path: string, version: FileVersion | null): boolean {
    // A name that is not UTF-8 cannot be an argument.
    const id = path.includes("‹") ? idsIn(commit).get(path) : git("rev-parse", `${commit}:./${path}`);
    if (id === version?.id || version?.source !== "copy") return id === version?.id;
    const copy = `${hook.versions.folder}/blobs/${version.id}`;
    return id !== undefined && id === git("hash-object", `--path=${path}`, copy);
  }
  /** To commit the file as it already was is no change. */
  const commitsOf = (path: string, earlier: FileVersion | null): Entry[] =>
    commits.filter((entry) => committedIn(entry).has(path) && !holds(entry.to, path, earlier));
  const isCommitted = (path: string, earlier: FileVersion | null): boolean =>
    commitsOf(path, earlier).length > 0;

  /** After `merge --squash` or `--no-commit`, only the commit is logged. It must be no part of the branch, and hold its file. */
  function isMergedByCommit(path: string, earlier: FileVersion | null, branch: string): boolean {
    const differs = (range: string): boolean => listed(`diff ${NAMES} ${range}`).has(path);
    const [commit, another] = commitsOf(path, earlier);
    if (!commit || another || !newestIn(`${branch}..${commit.to}`)) return false;
    return differs(`${commit.from}...${branch}`) && !differs(`HEAD..${branch}`);
  }

  /** For a submodule that has just moved to the commit that the project names. */
  const broughtInto = memo((top: string): IsBrought | undefined => {
    const name = nameWithin(cwd, top) ?? "";
    const own = checkoutAround(top)?.gitDir;
    if (!(isNew(`${own}/HEAD`) || isNew(`${own}/reftable`)) || isCommitted(name, null)) return undefined;
    const named = git("rev-parse", `HEAD:./${name}`);
    if (!named || named !== git("-C", top, "rev-parse", "HEAD")) return undefined;
    const changed = names(`diff-tree -r ${NAMES} HEAD@{1} HEAD`, { cwd: top });
    const edited = new Set([...names(STATUS, { cwd: top })].map((line) => line.slice(3)));
    return (path, earlier) => {
      const inner = path.slice(name.length + 1);
      return !edited.has(inner) && (!earlier || changed.has(inner));
    };
  });

  return (path, earlier, calls) => {
    const top = checkoutAround(dirname(`${cwd}/${path}`))?.top ?? cwd;
    if (top.length > cwd.length) return broughtInto(top)?.(path, earlier, calls) ?? false;

    const branches = calls.flatMap(({ merges = [] }) => merges);
    if (branches.some((branch) => isMergedByCommit(path, earlier, branch))) {
      return isAsStaged(path) && !isStaged(path);
    }

    const onlyMoves = calls.some((call) => call.onlyMoves);
    // An abort leaves no entry that names its files, and some repositories keep no such log.
    const isUnlogged = calls.some(({ aborts }) => aborts) || (onlyMoves && log === undefined);
    const isExplained = moved.has(path) || isUnlogged;
    if (!isExplained && !hasStopped) return false;
    if (isAsStaged(path)) return isStaged(path) ? hasStopped : isExplained && !isCommitted(path, earlier);
    // As under `--autostash`, which puts uncommitted edits back on top of what it brought.
    return onlyMoves && moved.has(path) && !holds(entries[0]?.from, path, earlier);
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
