/** The indexes of the lines that look like failures. */
export function findFailures(lines: string[]): number[] {
  const failure = failurePattern();
  return lines.flatMap((line, index) => {
    if (!failure.test(line)) return [];
    const rest = withoutZeroCounts(line);
    // A passing test may have "error" in its name, so on its line only capitals count.
    const sign = reportsPass(line) ? /\b(?:FAIL(?:ED|URE)?|ERROR|FATAL)\b/ : failure;
    return sign.test(rest) ? [index] : [];
  });
}

/** One pattern for all signs, as it is tried on every line of a long output. */
function failurePattern(): RegExp {
  const signs = [
    /\b(?:fail(?:s|ed|ing|ures?)?|errors?|fatal|critical|exception|traceback|assert(?:ion)?)\b/,
    /\b(?:panic(?:ked)?|aborted|killed|segmentation fault|core dumped|out of memory|unhandled|uncaught)\b/,
    /\b(?:cannot|denied|not found|no such file|undefined reference|connection refused|timed out|timeout of)\b/,
    /\b(?:econn(?:refused|reset)|enoent|eacces|eaddrinuse|etimedout)\b/,
    // TypeError, IOException
    /\w(?:error|exception)\b/,
    // The marks of test runners, and of npm.
    /\bfail_|\berr!|^\s*not ok\b|^E {2,}|[✗✘✕✖×●❌]/,
  ];
  return new RegExp(signs.map(({ source }) => source).join("|"), "i");
}

/** Without "0 failed" and "errors: 0". In "Error: 0 is not a port", the zero is no count. */
function withoutZeroCounts(line: string): string {
  return line.replace(
    /\b(?:0|no) (?:errors?|failed|failures?|failing)\b|\b(?:errors?|fail(?:ed|ures?)?)[:=]? ?0(?=\.?\s*(?:$|[,;|)\]}]|\w+ ?[:=]))/gi,
    "",
  );
}

function reportsPass(line: string): boolean {
  const atStart = /^\s*(?:ok\b|PASS\b|--- PASS|=== RUN|[✓✔√])/;
  const atEnd = /(?:\.\.\. ok|\bPASSED(?: +\[ *\d+%\])?)\s*$/;
  return atStart.test(line) || atEnd.test(line);
}

/** The part of a long line that tells why it counts as a failure. */
export function excerpt(line: string, length: number): string {
  if (line.length <= length) return line;
  const start = Math.max(0, line.search(failurePattern()) - length / 2);
  return `${start > 0 ? "..." : ""}${line.slice(start, start + length)}...`;
}
