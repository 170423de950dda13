import { secretAround } from "./secrets.ts";

/** A longer word, such as minified JSON, is cut in two rather than left out. */
const LONGEST_WORD = 200;

/** Long text without its middle. No cut goes through a secret, whose halves would slip past redaction. */
export function clip(text: string, limit = 4000): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  const [headEnd] = secretAround(text, wordEdge(text, half, -1));
  const [, tailStart] = secretAround(text, wordEdge(text, text.length - half, 1));
  const gap = ` [... ${tailStart - headEnd} characters left out ...]`;
  // Half of a surrogate pair is not valid text.
  return `${text.slice(0, headEnd)}${gap}${text.slice(tailStart)}`.replace(/[\ud800-\udfff]/gu, "");
}

function wordEdge(text: string, position: number, direction: 1 | -1): number {
  for (let distance = 0; distance <= LONGEST_WORD; distance++) {
    const edge = position + distance * direction;
    if (edge === 0 || text.charAt(edge) <= " ") return edge;
  }
  return position;
}
