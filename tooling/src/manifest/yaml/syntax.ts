import { YAMLException } from "js-yaml";
import { LIMITS } from "../limits.ts";
import { atOffset, error, type Source } from "../source.ts";

const QUOTE_IT =
  "Put the value in quotes: YAML gives a meaning to `: ` and to a leading * ! & { [ % @ or backtick.";

/** The usual causes, by the parser's reason and the line that it stopped on. */
const CAUSES: { reason?: RegExp; line?: RegExp; hint: string }[] = [
  { line: /^(<{7}|={7}|>{7})/, hint: "Resolve the merge conflict." },
  { line: /^ *\t/, hint: "Indent with spaces: YAML allows no tabs there." },
  { line: /^ *```/, hint: "Remove the ``` lines that came along from a Markdown page." },
  { reason: /escape|hexadecimal/, hint: "Use single quotes, in which a backslash is only a backslash." },
  { reason: /alias|complex keys/, hint: QUOTE_IT },
  {
    reason: /deficient|end of the stream|comma/,
    hint: "Look here and above for a quote or a bracket left open.",
  },
  // A value that starts with a mark of YAML's, or that holds `: `.
  { line: /: +([`@%"'{[]|.*:( |$))/, hint: QUOTE_IT },
];

/** In the indentation, or after a key or a dash. It is no space to YAML, which trips over it only further down. */
const NO_BREAK_SPACE = /^(?: *|[ \w-]*[:-])\u00a0/m;

export function reportSyntax(source: Source, thrown: unknown): void {
  if (!(thrown instanceof YAMLException)) throw thrown;
  const { reason, mark } = thrown;
  const position = mark?.position ?? 0;
  const spot = atOffset(source, position);
  if (reason.includes("maxDepth")) {
    const message = `nested more than ${LIMITS.nesting} levels deep`;
    return error(spot, "limit-exceeded", message, "Flatten the value.");
  }
  const odd = NO_BREAK_SPACE.exec(source.text.slice(0, position + 200));
  if (odd) {
    const message = "invalid YAML: a no-break space stands in place of a space";
    const hint = "Replace it with a plain space.";
    return error(atOffset(source, odd.index + odd[0].length - 1), "yaml-syntax", message, hint);
  }
  const line = source.text.slice(position - (mark?.column ?? 0)).split("\n", 1)[0] ?? "";
  const cause = CAUSES.find((cause) => cause.reason?.test(reason) ?? cause.line?.test(line.slice(0, 500)));
  const hint = cause?.hint ?? "Line up the keys of one mapping, and put a space after each `:` and `-`.";
  error(spot, "yaml-syntax", `invalid YAML: ${reason}`, hint);
}

/** YAML takes the `!` off `! grep x`, and reads the glob `!dist` as a type. */
export function reportTag(source: Source, offset: number): void {
  const message = "YAML reads a leading ! as a tag";
  error(atOffset(source, offset), "yaml-syntax", message, "Put the value in quotes.");
}
