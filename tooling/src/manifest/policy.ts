import { isAbsolute } from "node:path";
import type { Hook, Process } from "../model/hook.ts";
import { innerLine, insideQuotes, shellWords, unquoted } from "../util/shell-words.ts";
import { fromRoot, statOf } from "./reader.ts";
import { at, quote, warning, type Spot } from "./source.ts";

/** The project files that decide what a hook does: its module, or those that its command names. */
export function filesOf(root: string, { handler, enabled }: Hook, spot: Spot): string[] {
  if (handler.kind === "module") return [handler.file];
  if (handler.kind !== "run" && handler.kind !== "script") return [];

  const { words, script } = wordsOf(handler);
  return words.flatMap((word) => {
    const own = new Map(Object.entries(handler.policyFiles ?? {})).get(word);
    if (own) return own.copy ? [] : own.file;
    const rest = word.replace(PROJECT_DIR, "");
    if (isAbsolute(rest) || NOT_OWN_FILE.test(rest)) return [];
    const file = fromRoot(root, rest === word ? (handler.cwd ?? "") : "", rest);
    if (statOf(root, file)?.isFile()) return file;
    if (word !== script) return [];
    const hint = "Create it, or correct the path. Until then the hook fails each time it fires.";
    if (enabled) warning(at(spot, handler.kind), "missing-file", `there is no file ${quote(file)}`, hint);
    return file;
  });
}

export const PROJECT_DIR = /^\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR[^}]*\})\//;
/** In the home folder, yet to be expanded, or a dependency's. */
const NOT_OWN_FILE = /^~|[$*{]|node_modules/;
/** `> file`: a file that the command writes decides nothing. */
const OUTPUT = />+\s*[^\s;&|]+/g;
const INTERPRETER = /^(?:node|tsx|bun|(?:ba|z)?sh|python3?|ruby|perl)$/;

/**
 * `whole` are the words of a command, and of a line that it gives to a shell. Too many `words` only protect a file too
 * many, so there any quoted text also counts in parts.
 */
export function wordsOf({ command }: Pick<Process, "command">): {
  whole: string[];
  words: string[];
  script?: string;
} {
  const written = typeof command === "string" ? shellWords(command.replace(OUTPUT, "")) : command;
  const outer = typeof command === "string" ? written.map(unquoted) : command;
  const line = written[innerLine(outer)];
  const inner = line === undefined ? undefined : wordsOf({ command: insideQuotes(line) });
  const whole = [...outer, ...(inner?.whole ?? [])];
  const words = [...new Set(whole.flatMap((word) => [word, ...word.split(/[\s=;&|]+/)]))];
  return { whole, words, script: inner ? inner.script : scriptIn(outer) };
}

/** The file that a command cannot run without, as in `node check.js` and `./check.sh`. */
function scriptIn([program = "", operand = ""]: string[]): string | undefined {
  if (INTERPRETER.test(program)) return /^[^-].*\.\w+$/.test(operand) ? operand : undefined;
  return program.includes("/") && !program.includes("=") ? program : undefined;
}

/** The globs for a manifest's policy. What is outside the project cannot be named from its root. */
export function policyGlobs(root: string, files: string[], includes: string[]): string[] {
  const patterns = includes
    .filter((pattern) => !pattern.startsWith("!"))
    .map((pattern) =>
      statOf(root, pattern) ? literalGlob(fromRoot(root, pattern)) : fromRoot(root, pattern),
    );
  return [...new Set([...files.map(literalGlob), ...patterns])].filter((glob) => !glob.startsWith("../"));
}

/** A glob that matches only this file. */
export const literalGlob = (file: string): string => file.replace(/^!|[*?[\]{}()\\]/g, "\\$&");
