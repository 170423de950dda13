import type FastGlob from "fast-glob";
import { fromRoot, statOf } from "./reader.ts";
import { at, error, quote, type Spot } from "./source.ts";

const MOST_EXPANSIONS = 1000;

/** The files that a list of paths and globs names, once each and in order, with the spot that named them. */
export function expandPatterns(root: string, patterns: string[], spot: Spot): Map<string, Spot> {
  const tangled = patterns.findIndex((pattern) => expansionsOf(pattern) > MOST_EXPANSIONS);
  if (tangled >= 0) {
    error(
      at(spot, tangled),
      "bad-glob",
      "the braces of this glob stand for too many names",
      "Use `*` in their place.",
    );
    return new Map();
  }
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const found = new Map<string, Spot>();
  patterns.forEach((pattern, index) => {
    if (pattern.startsWith("!")) return;
    const stats = statOf(root, pattern);
    const files = stats?.isFile() ? [pattern] : glob(root, pattern, ignore);
    for (const file of files.map((file) => fromRoot(root, file))) {
      if (!found.has(file)) found.set(file, at(spot, index));
    }
    if (files.length > 0) return;
    const hint = stats?.isDirectory()
      ? "It is a folder: add a glob for the files in it."
      : "Correct it or remove it. It starts from the project root, and its parts are joined with `/`.";
    error(at(spot, index), "no-files", `${quote(pattern)} matches no file`, hint);
  });
  return found;
}

/** How many globs the braces of one stand for, at most. Each is searched for on its own. */
function expansionsOf(pattern: string): number {
  let count = 1;
  for (const group of pattern.split("{").slice(1)) {
    const [, from, to] = /^(-?\d+)\.\.(-?\d+)/.exec(group) ?? [];
    count *= to ? Math.abs(Number(to) - Number(from)) + 1 : group.split(",").length;
  }
  return count;
}

function glob(root: string, pattern: string, ignore: string[]): string[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- slow to load, and most manifests need no glob
  const fastGlob = require("fast-glob") as typeof FastGlob;
  const packages = pattern.includes("node_modules") ? [] : ["**/node_modules/**"];
  // Links to files count, but following links to folders could go round in circles.
  const options = { cwd: root, onlyFiles: false, followSymbolicLinks: false, suppressErrors: true };
  return fastGlob
    .sync(pattern, { ...options, ignore: [...ignore, ...packages] })
    .filter((file) => statOf(root, file)?.isFile())
    .sort();
}
