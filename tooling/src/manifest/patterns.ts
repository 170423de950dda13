import { readdirSync } from "node:fs";
import { posix, resolve } from "node:path";
import { hasLongRange, picomatch } from "../match/globs.ts";
import { attempt } from "../util/errors.ts";
import { fromRoot, statOf } from "./reader.ts";
import { at, error, quote, type Spot } from "./source.ts";

/** The files that a list of paths and globs names, once each and in order, with the spot that named them. */
export function expandPatterns(root: string, patterns: string[], spot: Spot): Map<string, Spot> {
  const ignore = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const found = new Map<string, Spot>();
  patterns.forEach((pattern, index) => {
    if (pattern.startsWith("!")) return;
    if (hasLongRange(pattern)) {
      const message = "a range in braces runs over single characters only";
      return error(at(spot, index), "bad-glob", message, "Use `*` in its place.");
    }
    const stats = statOf(root, pattern);
    const files = stats?.isFile() ? [pattern] : filesMatching(root, pattern, ignore);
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

function filesMatching(root: string, pattern: string, ignore: string[]): string[] {
  const { base, glob } = picomatch().scan(pattern, { unescape: true });
  if (!glob) return [];
  const matches = picomatch()(glob);
  const isIgnored = picomatch()(ignore.flatMap((path) => [path, posix.join(path, "**")]));
  const entersPackages = glob.includes("node_modules");

  // Links to files count, but following links to folders could go round in circles.
  const filesIn = (folder: string, levels: number): string[] => {
    const entries = attempt(() => readdirSync(resolve(root, base, folder), { withFileTypes: true })) ?? [];
    return entries.flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (!entry.isDirectory()) return matches(path) ? posix.join(base, path) : [];
      const isSkipped = entry.name === ".git" || (entry.name === "node_modules" && !entersPackages);
      return levels > 1 && !isSkipped ? filesIn(path, levels - 1) : [];
    });
  };
  return filesIn("", glob.includes("**") ? Infinity : glob.split("/").length)
    .filter((file) => !isIgnored(file) && statOf(root, file)?.isFile())
    .sort();
}
