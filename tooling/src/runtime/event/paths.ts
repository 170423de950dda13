import { existsSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute } from "node:path";
import type { FileAccess, NamedPath } from "../../model/files.ts";
import { rootInWorktree } from "../../util/git-folder.ts";
import { absolutePath, isWithin, nameWithin, ON_WINDOWS, slashed } from "../../util/paths.ts";
import { statsOf } from "../../util/stamp.ts";

/** As in Linux: past this many, it is a loop. */
const MAX_SYMLINKS = 40;

export type Locate = (named: NamedPath, cwd: string) => FileAccess;

/** Finds where the paths of one call really lead. It remembers the folders that it has seen. */
export function locator(projectRoot: string): Locate {
  const root = slashed(projectRoot);
  const caseless = ON_WINDOWS || ignoresCase(root);
  const realFolders = new Map([[root, root]]);
  const roots = new Map<string, string | undefined>([[root, root]]);

  /** Like realpath, but the file need not exist, and a dangling link still leads to its target. */
  function real(path: string, followLast: boolean, links = 0): string {
    const dir = dirname(path);
    if (dir === path) return absolutePath(path);
    const folder = realFolders.get(dir) ?? real(dir, true, links);
    realFolders.set(dir, folder);
    const here = absolutePath(folder, nameOnDisk(basename(path)));
    const stats = statsOf(here);
    if (!stats?.isSymbolicLink()) return stats && caseless ? slashed(realpathSync.native(here)) : here;
    if (!followLast || links >= MAX_SYMLINKS) return here;
    return real(from(folder, readlinkSync(here)), true, links + 1);
  }

  /** The project's root, in whichever of the repository's worktrees this folder is. */
  function rootAbove(folder: string): string | undefined {
    if (roots.has(folder)) return roots.get(folder);
    // Not every system's realpath restores the letter case.
    if (caseless && folder.toLowerCase() === root.toLowerCase()) return folder;
    const parent = dirname(folder);
    const found = rootInWorktree(folder, root) ?? (parent === folder ? undefined : rootAbove(parent));
    roots.set(folder, found);
    return found;
  }

  return (named, cwd) => {
    const given = from(cwd, named.path);
    const tidied = absolutePath(given);
    // `rm link/` and `rm link/.` reach through the link.
    const absolute = real(given, !named.link || given.endsWith("/"));
    const above = rootAbove(absolute === root ? root : dirname(absolute));
    const path = above && nameWithin(above, absolute);
    const alias = named.tree && isWithin(root, absolute) ? "." : nameWithin(root, tidied);
    const inWorktree = tidied === absolute && path !== undefined;
    return {
      path: path ?? absolute,
      absolute,
      ...(alias !== undefined && alias !== path && !inWorktree && { alias }),
      ...(named.tree && { tree: true }),
      ...(named.quiet && { quiet: true }),
      ...(named.namesOnly && { namesOnly: true }),
      ...(named.copiedTo && { copiedTo: named.copiedTo }),
      ...(caseless && { caseless }),
    };
  };
}

/** Joins without resolving `..`, which must come after the symlinks before it. */
function from(folder: string, path: string): string {
  return isAbsolute(path) ? slashed(path) : slashed(`${folder}/${path}`);
}

/** Windows opens `.env` for `.env.` and for `.env::$DATA`. */
function nameOnDisk(name: string): string {
  return (ON_WINDOWS && /^[^:]*[^:. ]/.exec(name)?.[0]) || name;
}

/** Asked inside the project first: it may be a mount, as a Mac's folder is in a Linux container. */
function ignoresCase(root: string): boolean {
  return existsSync(`${root}/.WAZIR`) || existsSync(`${root}/.GIT`) || parentIgnoresCase(root);
}

function parentIgnoresCase(root: string): boolean {
  const [dir, base] = [dirname(root), basename(root)];
  const otherCase = base === base.toUpperCase() ? base.toLowerCase() : base.toUpperCase();
  if (otherCase === base) return dir !== root && parentIgnoresCase(dir);
  const other = statsOf(`${dir}/${otherCase}`);
  return other !== undefined && other.ino === statSync(root).ino;
}
