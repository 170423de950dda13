import { basename, extname } from "node:path";
import { kebabCase } from "../util/kebab-case.ts";

// What a role or a workflow is given where its front matter says nothing.

/** `Code_Review.md` gives `code-review`, and so does `code-review/SKILL.md`. */
export function nameFrom(file: string): string {
  const path = file.replace(/\/SKILL(\.md)$/, "$1");
  return kebabCase(basename(path, extname(path)));
}

const SEARCHED_LENGTH = 16_384;
const LONGEST_DESCRIPTION = 1024;

/** An HTML comment or a fenced block. One that is left open runs to the end of the text. */
const NOT_PROSE = /<!--.*?(?:-->|(?!.))|^(```|~~~).*?(?:^\1|(?!.))/gms;
/** `# Title`, or a line that is underlined with `=` or `-`. */
const HEADING = /^#{1,6}[ \t]+(.*)$|^(.+)\n(?:=+|-+)[ \t]*$/gm;

/** The first heading and the first paragraph. */
export function descriptionFrom(body: string): string {
  const prose = body.slice(0, SEARCHED_LENGTH).replace(NOT_PROSE, "");
  const [firstHeading] = prose.matchAll(HEADING);
  const [, hashed, underlined] = firstHeading ?? [];
  const heading = (hashed ?? underlined)?.replace(/ #+ *$/, "").trim();
  const [paragraph] = prose
    .replace(HEADING, "\n")
    .trim()
    .split(/\n\s*\n/, 1);
  const text = [heading, paragraph].filter(Boolean).join(": ");
  if (text.length <= LONGEST_DESCRIPTION) return text;
  const wholeWords = text.slice(0, LONGEST_DESCRIPTION - 4).replace(/\s+\S*$/, "");
  return `${wholeWords}...`;
}
