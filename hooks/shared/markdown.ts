/** For text from the record, which is redacted already and so may be cut anywhere. */
export function oneLine(text: string, limit: number): string {
  const line = text.trim().replace(/\s*\n\s*/g, " ");
  return line.length > limit ? `${line.slice(0, limit)}...` : line;
}

/** A code span that no backtick in the text can end. */
export function codeSpan(text: string, limit = Infinity): string {
  const line = oneLine(text, limit);
  let fence = "`";
  while (line.includes(fence)) fence += "`";
  return fence === "`" ? `\`${line}\`` : `${fence} ${line} ${fence}`;
}

export function blockQuote(text: string): string {
  return text.replace(/^/gm, "> ");
}

/** A heading and a list of the latest items that fit, each once, oldest first. Empty if there are none. */
export function listSection(title: string, items: string[], room: number): string {
  const latestFirst = [...new Set(items.toReversed())].map((item) => `- ${item}`);
  const lines: string[] = [];
  let used = 0;
  for (const line of latestFirst) {
    used += line.length + 1;
    if (used > room && lines.length > 0) break;
    lines.unshift(line);
  }
  const leftOut = latestFirst.length - lines.length;
  if (leftOut > 0) lines.unshift(`- (${leftOut} earlier)`);
  return lines.length > 0 ? `## ${title}\n\n${lines.join("\n")}` : "";
}
