import { copyFileSync, existsSync, mkdtempSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { joinNul, type Repository, splitNul } from "./repository.ts";

type Git = Repository["git"];

/** Does work with an empty index of its own, so that the user's is never locked. */
export function withIndex<T>(repo: Repository, work: (git: Git, index: string) => T): T {
  const folder = mkdtempSync(join(repo.gitDir, "wazir-index-"));
  const index = join(folder, "index");
  try {
    return work((args, options) => repo.git(args, { ...options, env: { GIT_INDEX_FILE: index } }), index);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Stores the project's files as they are on disk, and returns the tree. Of ignored paths, only `forced` go in. */
export function snapshot(repo: Repository, forced: string[] = []): string {
  return withIndex(repo, (git, index) => {
    copyIndex(join(repo.gitDir, "index"), index);
    clearMarks(repo, git);
    // Exit 1: it left out what it cannot add, such as a nested repository that has no commit.
    git(["add", "--all", "--ignore-errors", "--", repo.scope], { tolerate: 1 });
    if (forced.length > 0) {
      const stdin = joinNul(forced.map((path) => `:(literal)${path}`));
      git(["add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul"], { stdin, tolerate: 128 });
    }
    return git(["write-tree"]).trim();
  });
}

/** From a copy, git knows which ignored files are tracked, and need not read the unchanged ones. */
function copyIndex(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (!stats) return;
  copyFileSync(from, to);
  // Git rereads a file that is as new as the index. A later time would hide a change made in that instant.
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

/** Undoes what would hide a file's changes from `add`, or keep the tree from being written. */
function clearMarks({ top, folder }: Repository, git: Git): void {
  const marked = splitNul(git(["ls-files", "-v", "-z"])).filter((entry) => !entry.startsWith("H"));
  const clear = (flag: string, applies: (mark: string, path: string) => boolean): void => {
    const paths = marked
      .filter((entry) => applies(entry.charAt(0), entry.slice(2)))
      .map((entry) => entry.slice(2));
    if (paths.length > 0) git(["update-index", flag, "-z", "--stdin"], { stdin: joinNul(paths) });
  };
  clear("--no-assume-unchanged", (mark) => mark === "h" || mark === "s");
  clear("--no-skip-worktree", (mark, path) => mark.toUpperCase() === "S" && existsSync(join(top, path)));
  clear("--force-remove", (mark, path) => mark === "M" && !path.startsWith(folder));
}
