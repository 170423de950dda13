import { join } from "node:path";
import type { FileWrite } from "../model/files.ts";
import type { TurnStart } from "./turn-writes.ts";
import { absolutePath } from "../util/paths.ts";
import { settledStamp, stampOf, statsOf } from "../util/stamp.ts";
import { exactEntriesIn, isOwnFolder, walk } from "../util/walk.ts";
import { treeOf } from "./repository.ts";
import { blobId, fileStats, readBytes } from "./store.ts";
import type { Workspace } from "./workspace.ts";

/** Outside git every file has to be looked at. Past this many, the nearest are. */
const MAX_FILES_OUTSIDE_GIT = 100_000;
/** So much of the uncommitted work is read at a prompt. */
const MAX_READ_BYTES = 2_000_000;
const MAX_READ_FILES = 200;

/** In git, the files that are untracked or differ from `HEAD`. Outside it, all. */
function uncommitted({ root, repo }: Workspace): string[] {
  if (repo) return [...repo.status().dirty];
  const paths: string[] = [];
  for (const { path, dirent } of walk(root, isOwnFolder, exactEntriesIn)) {
    if (!dirent.isDirectory() && paths.push(path) >= MAX_FILES_OUTSIDE_GIT) break;
  }
  return paths;
}

export function turnStart(workspace: Workspace): TurnStart {
  const { root, repo } = workspace;
  const stamps = uncommitted(workspace).map((path): [string, string] => [
    path,
    settledStamp(statsOf(join(root, path))),
  ]);
  return { root, time: Date.now(), head: repo?.status().head, stamps };
}

/** `git stash` and `git stash pop` give the user's files new stamps, and change nothing. */
export function withIds({ root, repo }: Workspace, start: TurnStart): TurnStart {
  const ids: TurnStart["ids"] = [];
  let left = MAX_READ_BYTES;
  for (const [path] of repo ? start.stamps.slice(0, MAX_READ_FILES) : []) {
    const size = fileStats(join(root, path))?.size ?? Infinity;
    const id = size <= left && idOf(join(root, path));
    if (!id) continue;
    ids.push([path, id]);
    left -= size;
  }
  return { ...start, ids };
}

function idOf(file: string): string | undefined {
  const stats = fileStats(file);
  const bytes = stats && stats.size <= MAX_READ_BYTES && readBytes(file, stats);
  return bytes ? blobId(bytes) : undefined;
}

/** The files that have changed since, whatever changed them. What git ignores, or brought from older commits, has not. */
export function changesSince(workspace: Workspace, start: TurnStart): FileWrite[] {
  const { root, repo } = workspace;
  // In a worktree that the agent entered later, only the time can tell.
  const earlier = new Map(start.root === root ? start.stamps : []);
  const ids = new Map(start.root === root ? start.ids : []);
  const paths = new Set([...earlier.keys(), ...uncommitted(workspace), ...committedSince(workspace, start)]);
  const changed = [...paths].sort().filter((path) => {
    const stats = fileStats(join(root, path));
    const isOld = start.root !== root && stats !== undefined && stats.ctimeMs < start.time;
    if (isOld || earlier.get(path) === stampOf(stats)) return false;
    return !ids.has(path) || ids.get(path) !== idOf(join(root, path));
  });

  const committed = repo && treeOf(repo, start.head, changed);
  return changed.map((path): FileWrite => {
    const file = { path, absolute: absolutePath(root, path) };
    if (!fileStats(file.absolute)) return { ...file, action: "delete", change: "delete" };
    const existed = earlier.has(path) ? earlier.get(path) !== stampOf(undefined) : committed?.has(path);
    return { ...file, action: "write", change: existed ? "edit" : "create" };
  });
}

function committedSince({ repo }: Workspace, start: TurnStart): string[] {
  const head = repo?.status().head;
  if (!repo || !head || head === start.head) return [];
  const since = `--max-age=${Math.floor(start.time / 1000)}`;
  const range = start.head ? [head, `^${start.head}`] : [head];
  return repo.list([
    "log",
    "-z",
    "--format=",
    "--name-only",
    "--no-renames",
    "--no-show-signature",
    "--relative",
    since,
    ...range,
  ]);
}
