const SPECIFIER = String.raw`(?:"[^"\n\\]*"|'[^'\n\\]*')(?:;|$)`;
const NAME = String.raw`[\w$]+`;
const ITEM = String.raw`${NAME}(?:\s+as\s+${NAME})?`;
const LIST = String.raw`\{\s*(?:${ITEM}(?:\s*,\s*${ITEM})*(?:\s*,)?\s*)?\}`;
const NAMESPACE = String.raw`\* as ${NAME}`;

/** It compiles only outside functions and classes, where imports and exports must stand too. */
const AT_TOP = "break top;";

/**
 * An ES module as a script with the same syntax errors, since Node can compile only scripts in process.
 * It rewrites the plain forms of `import` and `export`. Any other form stays, and makes the script fail.
 */
export function moduleAsScript(source: string): string {
  const imports = `^import (?:(${NAME}(?:, (?:${LIST}|${NAMESPACE}))?|${LIST}|${NAMESPACE}) from )?${SPECIFIER}`;
  const body = source
    .replace(/^#!.*/, "")
    .replace(new RegExp(imports, "gm"), (_, clause = "") => AT_TOP + declarations(clause))
    .replace(new RegExp(String.raw`^export \* from ${SPECIFIER}`, "gm"), AT_TOP)
    .replace(
      /^export default (?=(?:async )?function\b[\s*]*[\w$]|class (?!extends)[\w$])/gm,
      `${AT_TOP} let _default_; `,
    )
    .replace(
      /^export default (?=[^\n]*;$|[\w$.]*[{([])(?!function|class)/gm,
      `${AT_TOP} let _default_; _default_ = `,
    )
    .replace(/^export (?=(?:const|let|var|class|function|async function)\b)/gm, `${AT_TOP} `)
    .replace(/\bimport\.meta\b/g, "this.meta");
  // Unlike a bare block, do-while leaves a stray `}` nothing to close.
  return `"use strict"; async () => { top: do {\n${body}\n} while (0) }`;
}

/** So that a name imported twice is an error here too. */
function declarations(clause: string): string {
  const names = clause.replace(/(?:[\w$]+|\*)\s+as\s+/g, "").match(/[\w$]+/g) ?? [];
  return names.map((name) => ` let ${name};`).join("");
}
