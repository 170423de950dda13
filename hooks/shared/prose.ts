/** Only so much of a prompt or a report is read. */
const MAX_CHARACTERS = 100_000;

/** The lines that the writer says themselves: no code blocks and no quoted lines. */
function ownLines(text: string): string[] {
  let inCode = false;
  return text
    .slice(0, MAX_CHARACTERS)
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => {
      const isFence = line.startsWith("```") || line.startsWith("~~~");
      if (isFence && !line.slice(3).includes("```")) inCode = !inCode;
      return line !== "" && !isFence && !inCode && !line.startsWith(">");
    });
}

/** A text's own sentences, without the marks of lists, headings and bold type. */
export function sentences(text: string): string[] {
  const listOrHeadingMark = /^(?:[-*+•]|#+|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
  // Not the stars of a glob.
  const bold = /(?<![/\w])\*\*(?=[\w`])(.{1,300}?)\*\*/g;
  // Not after an abbreviation or an ellipsis.
  const sentenceGap = /(?<=[.!?])(?<!\be\.g\.|\bi\.e\.|\betc\.|\bvs\.|\.\.)\s+/;
  return ownLines(text).flatMap((line) =>
    line.replace(listOrHeadingMark, "").replace(bold, "$1").replaceAll("’", "'").split(sentenceGap),
  );
}

/** A sentence without its quotes and code spans, whose words are not the writer's own. */
export function unquoted(sentence: string): string {
  return sentence.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, "…");
}
