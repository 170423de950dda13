/** A bracket, a repeated or optional character, an escape such as `\w`, or an operator. */
const NOT_PLAIN = /\[[^\]]{0,99}\]|\\?.\\?(?:[*?]|\{[\d,]*\\?\})|\\[\w<>()+]|(?<!\\)[.^$+()]/;
/** `(a|b)`, with or without backslashes, unless it is repeated or optional. */
const CHOICE = /\\?\(([^()]{1,200}?)\\?\)(?!\\?[*?{])/;

/**
 * Whether a text may match a regular expression: it holds each plain stretch of one of the alternatives.
 * The expression itself is never run, since it could backtrack without end.
 */
export function mayMatch(pattern: string): (text: string) => boolean {
  const alternatives = alternativesOf(pattern).map(plainStretches);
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
  const stretches = alternative.split(NOT_PLAIN).map((stretch) => stretch.replaceAll("\\", ""));
  if (alternative.startsWith("^")) stretches[1] = `\n${stretches[1]}`;
  if (/[^\\]\$$/.test(alternative)) stretches[stretches.length - 2] += "\n";
  return stretches;
}
