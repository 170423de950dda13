import { existsSync } from "node:fs";
import { LIKELY, SECRET_NAME, SECRET_WORDS, TOKENS, type SecretFormat } from "./secret-formats.ts";

const REDACTED = "[redacted]";

/** Gives the secret values that a text holds. It must not redact, nor store anything. */
export type ValueFinder = (text: string) => string[];

let finders: ValueFinder[] = [];

/** From now on, what these find is redacted too, whatever its form. */
export function redactAlso(these: ValueFinder[]): void {
  finders = these;
}

/** The longest first, since one value may hold another. */
function valuesIn(text: string): string[] {
  return finders.flatMap((find) => find(text)).sort((a, b) => b.length - a.length);
}

const without = (text: string, values: string[]): string =>
  values.reduce((rest, value) => rest.replaceAll(value, REDACTED), text);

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

/** The text with known values, well-known tokens and likely passwords replaced by `[redacted]`. */
export function redact(text: string): string {
  return redactByForm(without(text, valuesIn(text)));
}

function redactByForm(text: string): string {
  return patternsFor(text).reduce(
    (rest, pattern) =>
      rest.replace(pattern, (_secret, kept: unknown) =>
        typeof kept === "string" ? kept + REDACTED : REDACTED,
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
  const values = valuesIn(near).map((value) => new RegExp(value.replace(/\W/g, "\\$&"), "g"));
  for (const pattern of [...values, ...patternsFor(near)]) {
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
  // Values are looked for once, in all its texts together: there is hardly ever one.
  const texts: unknown[] = [];
  function byForm(key: string, item: unknown): unknown {
    texts.push(key, typeof item === "string" || typeof item === "number" ? item : "");
    if (typeof item !== "string") return item;
    if (isSecretKey(key)) return REDACTED;
    return isName(item) ? item : redactByForm(item);
  }
  const json = JSON.stringify(value, byForm);
  const values = valuesIn(texts.join("\n"));
  if (values.length === 0) return json;
  return JSON.stringify(value, (key, item: unknown) => byForm(key, itemWithout(item, values)));
}

function itemWithout(item: unknown, values: string[]): unknown {
  // A path that was changed would name another file.
  if (typeof item === "string") return existsSync(item) ? item : without(item, values);
  if (typeof item === "number") return values.includes(`${item}`) ? REDACTED : item;
  if (!item || typeof item !== "object" || Array.isArray(item)) return item;
  return Object.fromEntries(Object.entries(item).map(([key, own]) => [without(key, values), own]));
}

function isSecretKey(key: string): boolean {
  const lower = key.toLowerCase();
  return SECRET_WORDS.some((word) => lower.includes(word)) && new RegExp(`${SECRET_NAME}$`).test(lower);
}

/** Too short for a token and too plain for `name=value`: most of what is written, so it is worth the shortcut. */
function isName(text: string): boolean {
  return text.length < 20 && !text.includes("=") && !text.includes(":") && !text.includes(" ");
}
