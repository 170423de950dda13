import type { NamedPath } from "../../model/files.ts";

/** The host cleans a path only after its hooks have run, so each path that it may become is judged. */
export function withCleanedPaths<Path extends NamedPath>(paths: Path[]): Path[] {
  return paths.flatMap((named) => spellings(named.path).map((path) => ({ ...named, path })));
}

function spellings(path: string): string[] {
  const bare = path.startsWith("@") ? path.slice(1) : path;
  return [...new Set([path, bare, decode(path), decode(bare)])].filter(Boolean);
}

function decode(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
