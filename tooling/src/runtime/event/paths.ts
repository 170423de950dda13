import { existsSync, lstatSync, readlinkSync, realpathSync, statSync, type Stats } from "node:fs";
import { basename, dirname, isAbsolute, resolve, sep } from "node:path";
import { isWithin } from "../../match/paths.ts";
import type { FileAccess, NamedPath } from "../../model/files.ts";
import { attempt } from "../../util/errors.ts";
import { twinRoot } from "../../util/git-folder.ts";

/** As in Linux: past this many, it is a loop. */
const MAX_SYMLINKS = 40;

export type Locate = (named: NamedPath, cwd: string) => FileAccess;

const slashed = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));
const lstat = (path: string): Stats | undefined => attempt(() => lstatSync(path, { throwIfNoEntry: false }));

/** Finds where the paths of one call really lead. It remembers the folders that it has seen. */
export function locator(root: string): Locate {
  const caseless = ignoresCase(root);
  const realFolders = new Map([[root, root]]);
  const roots = new Map<string, string | undefined>([[root, root]]);

  /** Like realpath, but the file need not exist, and a dangling link still leads to its target. */
  function real(path: string, followLast: boolean, links = 0): string {
    const dir = dirname(path);
    if (dir === path) return path;
    const folder = realFolders.get(dir) ?? real(dir, true, links);
    realFolders.set(dir, folder);
    const here = resolve(folder, basename(path));
    const stats = lstat(here);
    if (!stats?.isSymbolicLink()) return stats && caseless ? realpathSync.native(here) : here;
    if (!followLast || links >= MAX_SYMLINKS) return here;
    return real(from(folder, readlinkSync(here)), true, links + 1);
  }

  /** The project's root, or its twin in another worktree of the same repository. */
  function rootAbove(folder: string): string | undefined {
    if (roots.has(folder)) return roots.get(folder);
    // Not every system's realpath restores the letter case.
    if (caseless && folder.toLowerCase() === root.toLowerCase()) return folder;
    const parent = dirname(folder);
    const found = twinRoot(folder, root) ?? (parent === folder ? undefined : rootAbove(parent));
    roots.set(folder, found);
    return found;
  }

  return (named, cwd) => {
    const given = from(cwd, named.path);
    // `rm link/` and `rm link/.` reach through the link.
    const absolute = real(given, !named.link || given.endsWith("/"));
    const path = nameFrom(rootAbove(absolute === root ? root : dirname(absolute)), absolute);
    const holdsProject = named.tree && isWithin(slashed(root), slashed(absolute));
    const alias = holdsProject ? "." : nameFrom(root, resolve(given));
    const inWorktree = resolve(given) === absolute && path !== undefined;
    return {
      path: path ?? slashed(absolute),
      absolute,
      ...(alias !== undefined && alias !== path && !inWorktree && { alias }),
      ...(named.tree && { tree: true }),
      ...(named.quiet && { quiet: true }),
      ...(caseless && { caseless }),
    };
  };
}

/** Joins without resolving `..`, which must come after the symlinks before it. */
function from(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

function nameFrom(root: string | undefined, absolute: string): string | undefined {
  if (root === undefined || !isWithin(slashed(absolute), slashed(root))) return undefined;
  return slashed(absolute.slice(root.endsWith(sep) ? root.length : root.length + 1)) || ".";
}

/** Asked inside the project first: it may be a mount, as a Mac's folder is in a Linux container. */
function ignoresCase(root: string): boolean {
  return existsSync(`${root}/.WAZIR`) || existsSync(`${root}/.GIT`) || parentIgnoresCase(root);
}

function parentIgnoresCase(root: string): boolean {
  const [dir, base] = [dirname(root), basename(root)];
  const otherCase = base === base.toUpperCase() ? base.toLowerCase() : base.toUpperCase();
  if (otherCase === base) return dir !== root && parentIgnoresCase(dir);
  const twin = lstat(resolve(dir, otherCase));
  return twin !== undefined && twin.ino === statSync(root).ino;
}
