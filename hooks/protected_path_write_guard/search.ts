import {
  exactEntriesIn,
  isOwnFolder,
  isWithin,
  type PathMatcher,
  pathSet,
  settledStamp,
  statsOf,
} from "wazir-hooks";
import { type Baseline, staleIn } from "./baseline.ts";

/** Up to so many folders that are not protected themselves are searched after every call. */
const MAX_NEAR_FOLDERS = 200;

/** The files whose stamps have changed. True for one that may be older than the last check. */
export type Touched = Map<string, boolean>;

/**
 * Brings a baseline's stamps up to date. A folder's stamp changes when a file is added to it, so only folders
 * with a new stamp are read.
 */
export function findTouched(root: string, baseline: Baseline, everywhere: boolean): Touched {
  const { stamps, farStamps, globs } = baseline;
  const isProtected = pathSet(globs).has;
  const reaches = reachesOf(globs);
  const touched: Touched = new Map();
  const isKnown = (key: string): boolean => stamps.has(key) || farStamps.has(key);

  function mayHold(folder: string): boolean {
    if (isProtected(folder)) return true;
    const depth = folder.split("/").length;
    const isReached = reaches.some((reach) => isWithin(folder, reach.base) && depth < reach.depth);
    // Another repository or worktree has its own rules.
    return isReached && !statsOf(`${root}/${folder}/.git`);
  }

  function lookAtFile(path: string, isLate: boolean): void {
    const stats = statsOf(`${root}/${path}`);
    const isFile = stats !== undefined && !stats.isDirectory();
    // A file that should be there stays watched.
    if (isFile || baseline.versions.get(path)) stamps.set(path, settledStamp(stats));
    else stamps.delete(path);
    touched.set(path, isLate);
  }

  function lookAtFolder(folder: string, isLate: boolean): void {
    const key = `${folder}/`;
    const stats = statsOf(`${root}/${key}`);
    const own = isLate && !isProtected(folder) ? farStamps : stamps;
    if (stats) own.set(key, settledStamp(stats));
    else own.delete(key);
    for (const dirent of exactEntriesIn(`${root}/${key}`)) {
      const path = folder === "." ? dirent.name : key + dirent.name;
      if (!dirent.isDirectory()) {
        if (!stamps.has(path) && isProtected(path) && dirent.name !== ".git") lookAtFile(path, isLate);
      } else if (!isKnown(`${path}/`) && isOwnFolder({ path, dirent }) && mayHold(path)) {
        lookAtFolder(path, isLate);
      }
    }
  }

  for (const [key] of [...stamps].filter(staleIn(root))) {
    if (key.endsWith("/")) lookAtFolder(key.slice(0, -1), false);
    else if (isProtected(key)) lookAtFile(key, false);
    else stamps.delete(key);
  }
  for (const [key] of everywhere ? [...farStamps].filter(staleIn(root)) : []) {
    lookAtFolder(key.slice(0, -1), true);
  }

  for (const { base } of reaches) {
    const stats = statsOf(`${root}/${base}`);
    if (!isKnown(`${base}/`) && statsOf(`${root}/${base}/`)) lookAtFolder(base, false);
    if (stamps.has(base) || stats?.isDirectory()) continue;
    if (stats && isProtected(base)) lookAtFile(base, false);
    else stamps.set(base, settledStamp(stats));
  }

  sortFolders(baseline, isProtected);
  return touched;
}

/** Puts off the search of a large tree. */
function sortFolders({ stamps, farStamps }: Baseline, isProtected: (path: string) => boolean): void {
  const isSearched = ([key]: [string, string]): boolean =>
    key.endsWith("/") && !isProtected(key.slice(0, -1));
  const searched = [...stamps].filter(isSearched);
  if (searched.length + farStamps.size <= MAX_NEAR_FOLDERS) return;
  for (const [key, stamp] of searched) {
    farStamps.set(key, stamp);
    stamps.delete(key);
  }
}

/** Git's own folder changes with every commit. The disk may spell an accented name in either Unicode form. */
function reachesOf(globs: string[]): ReturnType<PathMatcher["reaches"]> {
  return pathSet(globs)
    .reaches()
    .flatMap(({ base, depth }) =>
      base === ".git"
        ? []
        : [...new Set([base, base.normalize("NFD")])].map((form) => ({ base: form, depth })),
    );
}

/** The symlinks on the way to the globs' folders. */
export function linksTo(root: string, globs: string[]): string[] {
  const folders = reachesOf(globs).flatMap(({ base }) =>
    base.split("/").map((_, i, parts) => parts.slice(0, i + 1).join("/")),
  );
  return folders.filter((folder) => statsOf(`${root}/${folder}`)?.isSymbolicLink());
}
