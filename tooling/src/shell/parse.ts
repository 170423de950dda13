import { parse, type ParsedScript } from "unbash";
import { LimitError, LIMITS } from "./limits.ts";

const OPEN = "open parentheses or here-documents";

/** The parser's time grows with the square of what is left open, so that is counted first. */
export function parseLine(line: string): ParsedScript {
  if (line.length > LIMITS[OPEN] && countOpen(line) > LIMITS[OPEN]) throw new LimitError(OPEN);
  return parse(line);
}

/** The most parentheses that are open at once, or here-documents that start on one line. */
function countOpen(line: string): number {
  let [most, parentheses, documents] = [0, 0, 0];
  for (let at = 0; at < line.length; at++) {
    const character = line[at];
    if (character === "(") parentheses++;
    else if (character === ")" && parentheses > 0) parentheses--;
    else if (character === "<" && line[at + 1] === "<") documents++;
    else if (character === "\n") documents = 0;
    most = Math.max(most, parentheses, documents);
  }
  return most;
}
