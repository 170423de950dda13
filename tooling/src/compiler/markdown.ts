import { printable } from "../util/terminal.ts";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
/**
 * Marks that count anywhere, underscores at the edge of a word, and what would start a list or a heading.
 * `$` starts mathematics on GitHub, and `@` an import in a host's rule file.
 */
const MARKUP = /[<>&\\`*[\]|~$@#]|\b_+|_+\b|^[-+=]|(?<=^\d+)[.)]/g;

const oneLine = (text: string): string =>
  printable(text)
    .replace(/[\t\n]+/g, " ")
    .trim();

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}

/** Users' text as prose on one line, safe in a paragraph, a list or a table. */
export function prose(text: string): string {
  return oneLine(text).replace(MARKUP, (mark) => ENTITIES[mark] ?? mark.replace(/./g, "\\$&"));
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? " " : "";
  return `${fence}${padding}${oneLine(text) || " "}${padding}${fence}`;
}

/** In a table, a pipe ends the cell even inside a code span. */
export function codeCell(text: string): string {
  return text.includes("\\|") ? prose(text) : code(text).replaceAll("|", "\\|");
}

export function codeBlock(text: string, language = "text"): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${printable(text).trimEnd()}\n${fence}`;
}
