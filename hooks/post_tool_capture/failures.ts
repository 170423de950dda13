// As text: most calls never need them compiled.
const FAILURE = String.raw`\b(?:fail(?:s|ed|ing|ures?)?|errors?|fatal|panic(?:ked)?|exception|traceback|segmentation fault|timed out|denied|not found|no such file|cannot|undefined reference|assert(?:ion)?|aborted|critical|killed|out of memory|core dumped|unhandled|uncaught|connection refused|timeout of|econn(?:refused|reset)|enoent|eacces|eaddrinuse|etimedout)\b|\w(?:error|exception)\b|\bfail_|\berr!|^\s*not ok\b|^E {2,}|[✗✘✕✖×●❌]`;
/** A passing test may have "error" in its name. */
const PASS = String.raw`^\s*(?:ok\b|PASS\b|--- PASS|=== RUN|[✓✔√])|(?:\.\.\. ok|\bPASSED(?: +\[ *\d+%\])?)\s*$`;
const NONE = String.raw`\b(?:0|no) (?:errors?|failed|failures?|failing)\b|\b(?:errors?|fail(?:ed|ures?)?)[:=]? ?0(?=\.?\s*(?:$|[,;|)\]}]|\w+ ?[:=]))`;
const LOUD = String.raw`\b(?:FAIL(?:ED|URE)?|ERROR|FATAL)\b`;

/** The indexes of the lines that look like failures. */
export function findFailures(lines: string[]): number[] {
  const failure = new RegExp(FAILURE, "i");
  const [pass, none, loud] = [new RegExp(PASS), new RegExp(NONE, "gi"), new RegExp(LOUD)];
  return lines.flatMap((line, index) => {
    if (!failure.test(line)) return [];
    const rest = line.replace(none, "");
    return (pass.test(line) ? loud : failure).test(rest) ? [index] : [];
  });
}

/** The part of a long line that tells why it counts as a failure. */
export function excerpt(line: string, length: number): string {
  if (line.length <= length) return line;
  const start = Math.max(0, line.search(new RegExp(FAILURE, "i")) - length / 2);
  return `${start > 0 ? "..." : ""}${line.slice(start, start + length)}...`;
}

/** The lines of an output, without the codes that colour them. */
export function plainLines(text: string): string[] {
  // eslint-disable-next-line no-control-regex -- the escape character is what it looks for
  const plain = text.replace(/\x1b\[[\d;?]*[A-Za-z]/g, "");
  return plain.trimEnd().split(/\r?\n/);
}
