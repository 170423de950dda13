import type { Binding } from "./inline-bindings.ts";

/** A condition under which a loop leaves a name alone. */
const SKIP =
  /\bif\b[^\n]{0,300}(?:\n\s{0,40})?\b(?:continue|return)\b|\bif\b[^\n]{0,300}(?:\bnot\b|!)[^\n]{0,300}/g;
/** A test for endings: `.endswith((".a", ".b"))` or `suffix in [".a"]`. */
const ENDING = /(?:\.ends[wW]ith\(\(?|suffix (?:==|!=|in|not in) [({[]?)((?:['"]\.\w{1,9}['"],? ?){1,20})/g;
/** The variable in `name in SKIP` or `SKIP.has(name)`. */
const COLLECTION = /(?<= in )\w{1,60}|\b\w{1,60}(?=\.(?:has|includes)\()/g;

/** Which of a folder's files a snippet acts on: those with an ending that it tests for, and not those that it skips. */
export function picked(code: string, bindings: Map<string, Binding[]>): (path: string) => boolean {
  const endings = [...code.matchAll(ENDING)].flatMap((match) => match[1]?.match(/\.\w+/g) ?? []);
  const tests = code.match(SKIP) ?? [];
  // `if name not in WANTED: continue` lists the very names that it acts on.
  const excludes = (test: string): boolean => /\b(continue|return)$/.test(test) !== /\bnot\b|!\w/.test(test);
  const variables = new Set(tests.filter(excludes).flatMap((test) => test.match(COLLECTION) ?? []));
  const lists = [...variables].map((name) => bindings.get(name)?.[0]?.values[0]?.text ?? "");
  // The names in quotes, without `./` before them or `/` after.
  const skipped = [...tests, ...lists].flatMap(
    (test) => test.match(/(?<=['"](?:\.?\/)?)[\w.-][\w./-]*?(?=\/?['"])/g) ?? [],
  );
  return (path) =>
    (endings.length === 0 || endings.some((ending) => path.endsWith(ending))) &&
    !skipped.some((name) => `/${path}/`.includes(`/${name}/`));
}
