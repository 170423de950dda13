import { accessSync, constants, lstatSync, readdirSync, rmSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "wazir-hooks";
import { joinNul, type Repository, splitNul } from "../shared/repository.ts";
import { snapshot, withIndex } from "../shared/snapshot.ts";
import { type Checkpoint, saveCheckpoint } from "./checkpoints.ts";

/** Paths are from the top of the work tree. */
export interface Restored {
  /** Holds all that was replaced or removed. Absent if nothing was. */
  saved?: Checkpoint;
  written: string[];
  /** Files that the checkpoint does not have. */
  removed: string[];
  kept: string[];
}

const SUBMODULE_MODE = "160000";

export function restore(repo: Repository, prefix: string, target: Checkpoint, removeNew: boolean): Restored {
  const now = snapshot(repo);
  const { written, added } = differences(repo, now, target.commit);
  const removed = removeNew ? added : [];
  const kept = removeNew ? [] : added;
  if (written.length + removed.length === 0) return { written, removed, kept };

  const atRisk = [...new Set(written.flatMap((path) => inTheWay(repo.top, path))), ...removed];
  const tree = treeHolding(repo, now, atRisk);
  const saved = saveCheckpoint(repo, prefix, tree, `Before restoring ${target.name}`);

  for (const path of removed) rmSync(join(repo.top, path), { force: true });
  withIndex(repo, (git) => {
    git(["read-tree", target.commit]);
    git(["checkout-index", "--force", "-z", "--stdin"], { stdin: joinNul(written) });
  });
  const replaced = new Set(atRisk);
  return { saved, written, removed, kept: kept.filter((path) => !replaced.has(path)) };
}

/** What going back from `now` to `then` writes, and the files that were added in between. */
function differences(repo: Repository, now: string, then: string): { written: string[]; added: string[] } {
  const fields = splitNul(
    repo.git(["diff-tree", "-r", "-z", "--no-renames", now, then, "--", repo.pathspec]),
  );
  const written: string[] = [];
  const added: string[] = [];
  // Each change is two fields: ":<mode> <mode> <hash> <hash> <status>", and the path.
  for (let i = 0; i < fields.length; i += 2) {
    const [change = "", path = ""] = fields.slice(i, i + 2);
    const [modeNow, modeThen, , , status] = change.slice(1).split(" ");
    if (modeNow === SUBMODULE_MODE || modeThen === SUBMODULE_MODE) continue;
    if (status === "D") added.push(path);
    else written.push(path);
  }
  return { written, added };
}

/** The files that writing this path would replace: itself, those in a folder of its name, or one above it. */
function inTheWay(top: string, path: string): string[] {
  const lstat = (name: string): Stats | undefined => attempt(() => lstatSync(join(top, name)));
  const filesAt = (name: string): string[] =>
    lstat(name)?.isDirectory()
      ? readdirSync(join(top, name)).flatMap((inner) => filesAt(`${name}/${inner}`))
      : [name];

  const above: string[] = [];
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) above.unshift(folder);
  const blocker = above.find((folder) => lstat(folder)?.isDirectory() === false);
  if (blocker) return [blocker];
  return lstat(path) ? filesAt(path) : [];
}

/** The present files with these among them, ignored or not. Refuses if git cannot store one. */
function treeHolding(repo: Repository, now: string, paths: string[]): string {
  const missingFrom = (tree: string): string[] => {
    const held = new Set(splitNul(repo.git(["ls-tree", "-r", "-z", "--name-only", tree])));
    return paths.filter((path) => !held.has(path));
  };
  // Of a file that git cannot read, the tree holds an older text.
  const unreadable = paths.find((path) => isUnreadable(join(repo.top, path)));
  const ignored = missingFrom(now);
  const tree = ignored.length > 0 ? snapshot(repo, ignored) : now;
  const lost = unreadable ?? missingFrom(tree)[0];
  if (!lost) return tree;
  throw new Error(`${lost} is in the way and cannot be saved, so nothing was restored. Move it first.`);
}

function isUnreadable(file: string): boolean {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  try {
    accessSync(file, constants.R_OK);
    return false;
  } catch {
    return true;
  }
}
