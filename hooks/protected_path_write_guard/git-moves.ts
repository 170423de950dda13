import { dirname } from "node:path";
import { checkoutAround, type FileVersion, memo, nameWithin, statsOf } from "wazir-hooks";
import type { CallMark } from "./calls.ts";
import { historySince, NAMES } from "./history.ts";
import type { Rights } from "./rights.ts";
import type { PathGuardContext } from "./rules.ts";

/** While one of these is in its folder, git has staged what it brought and not committed it. */
const UNFINISHED = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD", "MERGE_MSG", "SQUASH_MSG"];
const STATUS = "status --porcelain --no-renames --ignored -uall";

/** Given a changed file, its version before, and the calls that were running. */
type IsBrought = (path: string, earlier: FileVersion | null, calls: Rights[]) => boolean;

/**
 * Tells the files that git has brought from existing commits since a mark, and that nothing else changed.
 * It goes by what git did and not by the line, since git also runs the repository's own hooks.
 */
export function broughtByGit(hook: PathGuardContext, reflog: string, since: CallMark): IsBrought {
  const cwd = hook.project.worktree;
  const { git, names, log, isMoved, holds, commitsOf } = historySince(hook, reflog, since);
  const listed = memo((line: string) => names(line));
  const newestIn = memo((range: string) => git("rev-list", "-1", range, "--"));
  const gitDir = dirname(dirname(reflog));
  const isNew = (file: string): boolean => (statsOf(file)?.ctimeMs ?? 0) >= since.time;
  const hasStopped = UNFINISHED.some((name) => isNew(`${gitDir}/${name}`));

  /** A file with a conflict counts: git wrote its markers. */
  const isAsStaged = (path: string): boolean =>
    listed("ls-files").has(path)
      ? !listed(`diff -0 --diff-filter=u ${NAMES}`).has(path)
      : !statsOf(`${cwd}/${path}`);
  const isStaged = (path: string): boolean => listed(`diff --cached ${NAMES}`).has(path);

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
    const isExplained = isMoved(path) || isUnlogged;
    if (!isExplained && !hasStopped) return false;
    if (isAsStaged(path)) return isStaged(path) ? hasStopped : isExplained && !isCommitted(path, earlier);
    // As under `--autostash`, which puts uncommitted edits back on top of what it brought.
    return onlyMoves && isMoved(path) && !holds(log?.[0]?.from, path, earlier);
  };
}
