import { messageOf } from "../model/diagnostic.ts";
import type { GlobTable, PathGlob, PathSet } from "../model/step.ts";
import { memo } from "../util/memo.ts";

const WILDCARDS = ["*", "?", "[", "{", "\\", "@(", "+(", "!("];
const OPTIONS = { dot: true, windows: false, strictBrackets: true, nonegate: true, posix: true };

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the dispatcher seldom needs it
export const picomatch = (): typeof import("picomatch") => require("picomatch");

const isWild = (part: string): boolean => WILDCARDS.some((wildcard) => part.includes(wildcard));

/** A plain name after `**`, as most of the policy's own paths are. It needs no picomatch. */
export const isInAnyFolder = (glob: string): boolean => /^\*\*(\/\.?\w[\w.-]*)+$/.test(glob);

/** Globs from the project root, `/` or `~/`. A list of nothing but exclusions means all the rest. */
export function compileGlobs(globs: string[]): PathSet {
  const include = globs.filter((glob) => !glob.startsWith("!")).flatMap(meaningsOf);
  const exclude = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => meaningsOf(glob.slice(1)));
  if (exclude.length === 0) return { include };
  return { include: include.length > 0 ? include : meaningsOf("."), exclude };
}

/** Globs compiled at build time, for hooks that are given them as text. */
export function precompileGlobs(globs: string[]): GlobTable {
  const bodies = globs.map((glob) => (glob.startsWith("!") ? glob.slice(1) : glob));
  return Object.fromEntries(bodies.map((body) => [body, meaningsOf(body)]));
}

let precompiled: GlobTable = {};

export function usePrecompiledGlobs(table: GlobTable): void {
  precompiled = table;
}

/** picomatch reads `{01..50}` as a class of characters, which would miss most of the names in silence. */
export const hasLongRange = (glob: string): boolean => /\{(\w{2,}\.\.\w+|\w\.\.\w{2,})\}/.test(glob);

/** Why a glob cannot work. */
export function globProblem(glob: string): string | undefined {
  const body = glob.startsWith("!") ? glob.slice(1) : glob;
  if (body.trim() === "") return "it is empty";
  if (body.split("/").includes("..")) return 'it holds "..", but paths are matched from the project root';
  if (/\\\w/.test(body)) return 'it holds "\\"; folders are separated by "/" on every system';
  if (hasLongRange(body)) return "a range in braces runs over single characters only, as in {1..9}";
  try {
    for (const { regex } of meaningsOf(body)) new RegExp(regex ?? "");
    return undefined;
  } catch (error) {
    return messageOf(error).replace(/ - use .*/, "");
  }
}

/** `/roles` is an absolute path to some, and to users of .gitignore a path from the root. It matches both. */
function meaningsOf(text: string): PathGlob[] {
  if (Object.hasOwn(precompiled, text)) return precompiled[text] ?? [];
  return compileMeanings(text);
}

const compileMeanings = memo((text: string): PathGlob[] => {
  const parts = text
    .normalize()
    .split("/")
    .filter((part) => part !== "" && part !== ".");
  const fromRoot = compileGlob(text, parts);
  return text.startsWith("/") ? [fromRoot, compileGlob(text, ["", ...parts])] : [fromRoot];
});

function compileGlob(text: string, parts: string[]): PathGlob {
  // A folder covers what is in it, so a closing `**` adds nothing.
  while (parts.at(-1) === "**") parts.pop();
  const firstWild = parts.findIndex(isWild);
  const plain = parts.slice(0, firstWild < 0 ? undefined : firstWild);
  const base = plain.join("/") || (plain.length > 0 ? "/" : "");
  const start: PathGlob = { text, base, ...(/[^ -~]/.test(text) && { composed: true }) };
  if (firstWild < 0) return start;

  if (isInAnyFolder(text)) {
    return { ...start, regex: `(?:^|/)${parts.slice(1).join("/").replaceAll(".", "\\.")}(?:/|$)` };
  }

  // Parentheses are common in folder names, but picomatch would read them as a group.
  const glob = parts.join("/").replace(/(?<![\\@+!*?])\(([^()]*)\)/g, "\\($1\\)");
  const { source } = picomatch().makeRe(glob, { ...OPTIONS, debug: true });
  return { ...start, regex: `${source.slice(0, -1)}(?:/|$)` };
}
