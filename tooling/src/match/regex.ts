const IGNORE_CASE = "(?i)";

/** A user's regular expression. `^` and `$` match at each line, and a leading `(?i)` ignores case. */
export function toRegExp(source: string): RegExp {
  return source.startsWith(IGNORE_CASE)
    ? new RegExp(source.slice(IGNORE_CASE.length), "mi")
    : new RegExp(source, "m");
}
