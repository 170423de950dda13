/** Only so much of a prompt or a report is read. */
const MOST_CHARACTERS = 100_000;

/** The lines that the writer says themselves: no code blocks and no quoted lines. */
export function ownLines(text: string): string[] {
  let inCode = false;
  return text
    .slice(0, MOST_CHARACTERS)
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
  return ownLines(text).flatMap((line) =>
    line
      .replace(/^(?:[-*+•]|#+|\d+[.)])\s+(?:\[[ x]\]\s+)?/, "")
      .replace(/(?<![/\w])\*\*(?=[\w`])(.{1,300}?)\*\*/g, "$1")
      .replaceAll("’", "'")
      .split(/(?<=[.!?])(?<!\be\.g\.|\bi\.e\.|\betc\.|\bvs\.|\.\.)\s+/),
  );
}

/** A sentence without its quotes and code spans, whose words are not the writer's own. */
export function unquoted(sentence: string): string {
  return sentence.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, "…");
}
