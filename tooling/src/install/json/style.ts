import type { Node } from "jsonc-parser";
import { printable } from "../../util/terminal.ts";
import { endOf, type JsonDocument } from "./document.ts";

/** How a file is laid out. */
export interface Style {
  eol: string;
  /** One level of indentation. */
  unit: string;
  /** What follows a colon or a comma. */
  space: string;
  /** All of it is on one line. */
  flat: boolean;
}

export const spansLines = (text: string, node: Node): boolean =>
  /[\r\n]/.test(text.slice(node.offset, endOf(node)));

function lineUpTo(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && text[start - 1] !== "\n" && text[start - 1] !== "\r") start--;
  return text.slice(start, offset);
}

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(lineUpTo(text, offset))?.[0] ?? "";

export const startsLine = (text: string, offset: number): boolean => lineUpTo(text, offset).trim() === "";

export function styleOf({ text, root }: JsonDocument): Style {
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const [first] = root.children ?? [];
  const [key, value] = first?.children ?? [];
  if (!first || !key || !value) return { eol, unit: "  ", space: " ", flat: false };
  const indent = /[\r\n]([ \t]+)"/.exec(text.slice(root.offset))?.[1] ?? "  ";
  return {
    eol,
    unit: indent.slice(indentAt(text, root.offset).length) || indent,
    space: value.offset > endOf(key) + 1 ? " " : "",
    flat: !spansLines(text, root),
  };
}

/** A value, over several lines if it is given the indentation of its first. */
export function render(value: unknown, { eol, unit, space }: Style, indent: string | undefined): string {
  if (indent === undefined && !space) return printable(JSON.stringify(value));
  const lines = printable(JSON.stringify(value, null, "\t"));
  return lines.replace(/\n(\t*)/g, (_, tabs: string) =>
    indent === undefined ? " " : eol + indent + unit.repeat(tabs.length),
  );
}
