const SPECIFIER = String.raw`(?:"[^"\n\\]*"|'[^'\n\\]*')(?:;|$)`;
const NAME = String.raw`[\w$]+`;
const ITEM = String.raw`${NAME}(?:\s+as\s+${NAME})?`;
const LIST = String.raw`\{\s*(?:${ITEM}(?:\s*,\s*${ITEM})*(?:\s*,)?\s*)?\}`;
const NAMESPACE = String.raw`\* as ${NAME}`;
const DECLARATION = String.raw`(?:const|let|var|class|(?:async )?function\*?) (?!extends )(${NAME})`;

const IMPORT = `^import (?:(${NAME}(?:, (?:${LIST}|${NAMESPACE}))?|${LIST}|${NAMESPACE}) from )?${SPECIFIER}`;
const EXPORT_FROM = String.raw`^export (${LIST}|${NAMESPACE}|\*) from ${SPECIFIER}`;
const EXPORT_LIST = `^export (${LIST})(?:;|$)`;
const EXPORT_DECLARATION = `^export (?=${DECLARATION})`;
const DEFAULT_DECLARATION = `^export default (?!const |let |var )(?=${DECLARATION})`;
const DEFAULT_VALUE = `^export default (?!function|async|class)`;

/**
 * An ES module as a script with the same syntax errors, since Node can compile only scripts in process.
 * It rewrites the plain forms of `import` and `export`. Any other form stays, and makes the script fail.
 */
export function moduleAsScript(source: string): string {
  const lines = (pattern: string): RegExp => new RegExp(pattern, "gm");
  const declared = new Set([
    ...[...source.matchAll(lines(`^(?:export )?${DECLARATION}`))].map(([, name]) => name),
    ...[...source.matchAll(lines(IMPORT))].flatMap(([, clause]) => newNames(clause)),
  ]);
  const exportsOwn = (list: string): boolean => oldNames(list).every((name) => declared.has(name));

  const body = source
    .replace(/^#!.*/, "")
    .replace(lines(IMPORT), (_, clause) => declaring(newNames(clause)))
    .replace(lines(EXPORT_FROM), (_, clause) => exporting(newNames(clause)))
    .replace(lines(EXPORT_LIST), (whole, list) => (exportsOwn(list) ? exporting(newNames(list)) : whole))
    .replace(lines(EXPORT_DECLARATION), (_, name) => exporting([name]))
    .replace(lines(DEFAULT_DECLARATION), () => exporting(["default"]))
    .replace(lines(DEFAULT_VALUE), () => `${exporting(["default"])} this.value = `)
    .replace(/\bimport\.meta\b/g, "this.meta");
  // A static block is strict and refuses `return`, as a module does. After a stray `}`, `try` lacks its `catch`.
  return `(class { static { top: try {\n${body}\n} catch {} } })`;
}

/** Of `a as b`, the `b`. */
const newNames = (clause = ""): string[] =>
  clause.replace(/(?:[\w$]+|\*)\s+as\s+/g, "").match(/[\w$]+/g) ?? [];
/** Of `a as b`, the `a`. */
const oldNames = (list: string): string[] => list.replace(/\s+as\s+[\w$]+/g, "").match(/[\w$]+/g) ?? [];

/** The `break` is an error inside a function, and a `let` if its name comes twice: both as in a module. */
const declaring = (names: string[]): string => `${names.map((name) => `let ${name}; `).join("")}break top; `;
const exporting = (names: string[]): string => declaring(names.map((name) => `exported$${name}`));
