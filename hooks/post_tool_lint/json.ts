import type { Problem } from "./problem.ts";

/** Files whose tools allow comments, by their name before `.json`. */
// prettier-ignore
const COMMENTED_NAMES = [
  "tsconfig", "jsconfig", "devcontainer", "deno", "biome", "turbo", "nx", "project", "rush", "wrangler", "renovate",
  "cspell", "cSpell", "tslint", "typedoc", "tsdoc", "api-extractor", "pyrightconfig", "appsettings", "launch",
  "launchSettings", "tasks", "settings", "keybindings", "language-configuration", "markdownlint", "opencode",
];

export function mayHoldComments(path: string): boolean {
  // Also any `.eslintrc.json` and the like, and variants such as `tsconfig.app.json`.
  const name = new RegExp(`(?:^|[/.])(?:${COMMENTED_NAMES.join("|")}|\\w+rc)(?:[.-][\\w.-]+)?\\.json$`);
  const folder = /(?:^|\/)(?:\.vscode|\.devcontainer|\.zed|\.cursor|tsconfigs?|typescript-config)\//;
  return name.test(path) || folder.test(path);
}

export function jsonProblem(source: string, commentsAllowed: () => boolean): Problem | undefined {
  if (!errorIn(source)) return undefined;
  const lenient = commentsAllowed();
  const text = lenient ? asPlainJson(source) : source;
  const error = errorIn(text);
  if (!error || (lenient && text.trim() === "")) return undefined;

  const before = text.slice(0, offsetOf(error, text)).split("\n");
  return {
    message: withoutPlace(error),
    line: before.length,
    column: (before.at(-1)?.length ?? 0) + 1,
  };
}

function errorIn(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** V8 ends its message with a position, or with the text around the error. */
function withoutPlace(error: string): string {
  return error.replace(/(?: in JSON)? at position \d.*|, (?:\.\.\.)?".* is not valid JSON$/s, "");
}

/** Comments and trailing commas become spaces, so that positions hold. */
function asPlainJson(source: string): string {
  // Strings are matched too, and kept, so that nothing inside one is taken for a comment or a comma.
  const stringOrComment = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
  const stringOrTrailingComma = /"(?:[^"\\\n]|\\.)*"?|,(?=\s*[}\]])/g;
  const blank = (found: string): string => (found.startsWith('"') ? found : found.replace(/./g, " "));
  return source.replace(stringOrComment, blank).replace(stringOrTrailingComma, blank);
}

function offsetOf(error: string, text: string): number {
  if (error.startsWith("Unexpected token")) return offsetOfUnexpectedToken(text);
  return Number(/at position (\d+)/.exec(error)?.[1] ?? text.length);
}

/** This message has no position. The shortest start of the text that gives it ends at the token. */
function offsetOfUnexpectedToken(text: string): number {
  let low = 0;
  let high = text.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (errorIn(text.slice(0, middle + 1))?.startsWith("Unexpected token")) high = middle;
    else low = middle + 1;
  }
  return low;
}
