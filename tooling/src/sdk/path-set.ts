import { compileGlobs } from "../match/globs.ts";
import { findGlob } from "../match/paths.ts";
import type { FileAccess } from "../model/files.ts";

/** Globs that mean what they do in `match.writes`. */
export interface PathMatcher {
  /** Whether a path from the project root is in the set. */
  has(path: string): boolean;
  /** The glob, as written, that an access touches: by any of its names, or by a file in its tree. */
  find(file: FileAccess): string | undefined;
}

export function pathSet(globs: string[]): PathMatcher {
  const set = compileGlobs(globs);
  return {
    has: (path) => findGlob(set, { path, absolute: path }) !== undefined,
    find: (file) => findGlob(set, file)?.text,
  };
}
