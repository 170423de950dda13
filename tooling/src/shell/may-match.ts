// Operators count with and without a backslash, since the dialects differ.

/** `*`, `?` or `{1,2}`, after which the thing before may be missing. */
const REPEATED = String.raw`(?:\\?(?:[*?]|\{[\d,]*\\?\}))`;
/** A bracket, or an escaped backslash. */
const ANY_ONE = /\\\\|(?<!\\)\[\^?\]?(?:\[:\w{1,9}:\]|[^\]]){0,99}\]/g;
/** A group that may be missing, with groups in it one level deep. */
const OPTIONAL = String.raw`\\?\((?:[^()]|\([^()]{0,200}\)){1,200}\)${REPEATED}`;
/** A repeated character, an escape such as `\w`, or an operator. */
const NOT_PLAIN = String.raw`\\?.${REPEATED}+|\\[\w<>()+]|(?<!\\)[.^$+()]`;
/** `(a|b)`. */
const CHOICE = /\\?\(([^()]{1,200}?)\\?\)/;

/**
 * Whether a text may match a regular expression: it holds each plain stretch of one of the alternatives.
 * The expression itself is never run, since it could backtrack without end.
 */
export function mayMatch(pattern: string): (text: string) => boolean {
  const simpler = pattern.replace(ANY_ONE, ".").replace(new RegExp(OPTIONAL, "g"), ".");
  const alternatives = alternativesOf(simpler).map(plainStretches);
  return (text) => {
    const lines = `\n${text}\n`;
    return alternatives.some((stretches) => stretches.every((stretch) => lines.includes(stretch)));
  };
}

/** `a(b|c)|d` gives `ab`, `ac` and `d`. Only the first group is opened. */
function alternativesOf(pattern: string): string[] {
  const split = (text: string): string[] => text.split(/\\?\|/);
  const [group, choices] = CHOICE.exec(pattern) ?? [];
  if (!group || !choices) return split(pattern);
  return split(choices).flatMap((choice) => split(pattern.replace(group, () => choice)));
}

/** `^` and `$` become line ends in the stretches beside them. */
function plainStretches(alternative: string): string[] {
  const anchored = alternative.replace(/^\^|(?<!\\)\$$/g, "\n");
  return anchored.split(new RegExp(NOT_PLAIN)).map((stretch) => stretch.replaceAll("\\", ""));
}
