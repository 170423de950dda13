/** Long text without its middle. It is cut between words, so that half a secret cannot slip past redaction. */
export function clip(text: string, limit = 4000): string {
  if (text.length <= limit) return text;
  let headEnd = Math.floor(limit / 2);
  let tailStart = text.length - headEnd;
  while (headEnd > 0 && text.charAt(headEnd) > " ") headEnd--;
  while (tailStart < text.length && text.charAt(tailStart) > " ") tailStart++;
  return `${text.slice(0, headEnd)} [... ${tailStart - headEnd} characters left out ...]${text.slice(tailStart)}`;
}
