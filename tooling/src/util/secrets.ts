import { LIKELY, SECRET_NAME, SECRET_WORDS, TOKENS, type SecretFormat } from "./secret-formats.ts";

const mayHold = (text: string, format: SecretFormat): boolean =>
  format.markers.some((marker) => text.includes(marker));

/** The name of the first well-known token format in the text. */
export function findSecret(text: string): string | undefined {
  return TOKENS.find((format) => mayHold(text, format) && new RegExp(format.pattern).test(text))?.name;
}

/** The patterns that are worth trying on the text. */
function patternsFor(text: string): RegExp[] {
  const lower = text.toLowerCase();
  const present = [...TOKENS.filter((f) => mayHold(text, f)), ...LIKELY.filter((f) => mayHold(lower, f))];
  return present.map(({ pattern, flags = "" }) => new RegExp(pattern, `g${flags}`));
}

/** The text with well-known tokens and likely passwords replaced by `[redacted]`. */
export function redact(text: string): string {
  return patternsFor(text).reduce(
    (rest, pattern) =>
      rest.replace(pattern, (_secret, kept: unknown) =>
        typeof kept === "string" ? `${kept}[redacted]` : "[redacted]",
      ),
    text,
  );
}

/** Further than the longest private key. */
const REACH = 32_000;

/** The start and end of what `redact` must see whole around this position; the position itself if nothing. */
export function secretAround(text: string, position: number): [start: number, end: number] {
  const offset = Math.max(0, position - REACH);
  const near = text.slice(offset, position + REACH);
  let [start, end] = [position, position];
  for (const pattern of patternsFor(near)) {
    for (const { index, 0: secret } of near.matchAll(pattern)) {
      const [from, to] = [offset + index, offset + index + secret.length];
      // Up to and with its end, since some are known only by the character that follows them.
      if (from < position && position <= to) [start, end] = [Math.min(start, from), Math.max(end, to)];
    }
  }
  return [start, end];
}

/** JSON with every string redacted. */
export function redactedJson(value: unknown): string {
  return JSON.stringify(value, (key, item: unknown) => {
    if (typeof item !== "string") return item;
    if (isSecretKey(key)) return "[redacted]";
    return isName(item) ? item : redact(item);
  });
}

function isSecretKey(key: string): boolean {
  const lower = key.toLowerCase();
  return SECRET_WORDS.some((word) => lower.includes(word)) && new RegExp(`${SECRET_NAME}$`).test(lower);
}

/** Too short for a token and too plain for `name=value`: most of what is written, so it is worth the shortcut. */
function isName(text: string): boolean {
  return text.length < 20 && !text.includes("=") && !text.includes(":") && !text.includes(" ");
}
