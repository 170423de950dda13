const NOT_PLAIN = /\[[^\]]{0,99}\]|\\?.\\?(?:[*?]|\{[\d,]*\\?\})|\\[\w<>()+]|(?<!\\)[.^$+()]/;
/** `(a|b)`, with or without backslashes, unless it is repeated or optional. */
const CHOICE = /\\?\(([^()]{1,200}?)\\?\)(?!\\?[*?{])/;

/**
 * Whether a text may match a regular expression: it holds each plain stretch of one of the alternatives.
 * The expression itself is never run, since it could backtrack without end.
 */
export function mayMatch(pattern: string): (text: string) => boolean {
  const choice = CHOICE.exec(pattern);
  const choices = choice?.[1]?.split(/\\?\|/).map((one) => pattern.replace(choice[0], () => one)) ?? [
    pattern,
  ];
  const alternatives = choices
    .flatMap((one) => one.split(/\\?\|/))
    .map((alternative) => {
      const stretches = alternative.split(NOT_PLAIN).map((stretch) => stretch.replaceAll("\\", ""));
      if (alternative.startsWith("^")) stretches[1] = `\n${stretches[1]}`;
      if (/[^\\]\$$/.test(alternative)) stretches[stretches.length - 2] += "\n";
      return stretches;
    });
  return (text) => {
    const lines = `\n${text}\n`;
    return alternatives.some((stretches) => stretches.every((stretch) => lines.includes(stretch)));
  };
}
