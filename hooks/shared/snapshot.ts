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
    git(["add", "--all", "--ignore-errors", "--", repo.pathspec], { maxExitCode: 1 });
    if (forced.length > 0) {
      const stdin = joinNul(forced.map((path) => `:(literal)${path}`));
      // What cannot be added is missing from the tree, where the caller can see it.
      git(["add", "--force", "--pathspec-from-file=-", "--pathspec-file-nul"], { stdin, maxExitCode: 128 });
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
  // Git's tags: H for a plain file, S for skip-worktree, M for unmerged; in lower case if assumed unchanged.
  const marked = splitNul(git(["ls-files", "-v", "-z"]))
    .filter((line) => !line.startsWith("H"))
    .map((line) => ({ tag: line.charAt(0), path: line.slice(2) }));
  const assumed = marked.filter(({ tag }) => tag === "h" || tag === "s");
  const skipped = marked.filter(({ tag, path }) => tag.toUpperCase() === "S" && existsSync(join(top, path)));
  const unmergedOutside = marked.filter(({ tag, path }) => tag === "M" && !path.startsWith(folder));

  updateIndex(git, "--no-assume-unchanged", assumed);
  updateIndex(git, "--no-skip-worktree", skipped);
  updateIndex(git, "--force-remove", unmergedOutside);
}

function updateIndex(git: Git, flag: string, files: { path: string }[]): void {
  if (files.length === 0) return;
  git(["update-index", flag, "-z", "--stdin"], { stdin: joinNul(files.map(({ path }) => path)) });
}
