import type { Problem } from "./problem.ts";

const COMMENTED_NAMES =
  /(?:^|[/.])(?:[tj]sconfig|devcontainer|\w+rc|deno|biome|turbo|nx|project|rush|wrangler|renovate|c[sS]pell|tslint|typedoc|tsdoc|api-extractor|pyrightconfig|appsettings|launch|launchSettings|tasks|settings|keybindings|language-configuration|markdownlint|opencode)(?:[.-][\w.-]+)?\.json$/;
const COMMENTED_FOLDERS = /(?:^|\/)(?:\.vscode|\.devcontainer|\.zed|\.cursor|tsconfigs?|typescript-config)\//;

export function mayHoldComments(path: string): boolean {
  return COMMENTED_NAMES.test(path) || COMMENTED_FOLDERS.test(path);
}

export function jsonProblem(source: string, commentsAllowed: () => boolean): Problem | undefined {
  if (!errorIn(source)) return undefined;
  const lenient = commentsAllowed();
  const text = lenient ? asPlainJson(source) : source;
  const error = errorIn(text);
  if (!error || (lenient && text.trim() === "")) return undefined;

  const before = text.slice(0, offsetOf(error, text)).split("\n");
  return {
    message: error.replace(/(?: in JSON)? at position \d.*|, (?:\.\.\.)?".* is not valid JSON$/s, ""),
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

/** Comments and trailing commas become spaces, so that positions hold. */
function asPlainJson(source: string): string {
  const blank = (found: string): string => (found.startsWith('"') ? found : found.replace(/./g, " "));
  return source
    .replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, blank)
    .replace(/"(?:[^"\\\n]|\\.)*"?|,(?=\s*[}\]])/g, blank);
}

function offsetOf(error: string, text: string): number {
  if (!error.startsWith("Unexpected token"))
    return Number(/at position (\d+)/.exec(error)?.[1] ?? text.length);
  // This message has no position. The shortest start of the text that gives it ends at the token.
  let low = 0;
  let high = text.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (errorIn(text.slice(0, middle + 1))?.startsWith("Unexpected token")) high = middle;
    else low = middle + 1;
  }
  return low;
}
