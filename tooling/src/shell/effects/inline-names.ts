import { variable } from "../shell.ts";
import type { Call } from "./call.ts";

/** `a = ...` or `for a in ...:`. */
const ASSIGNMENT = /(?<![\w$.])(\$?\w{1,60})(?: ?= ?(?![=>])|(?<=for \w{1,60}) in )(?=([^;:\n]{1,300}))/g;
const TOKEN = /[rf]?'[^']*'|[rf]?"[^"]*"|`[^`]*`|[\w$.]+(?:\[\d\]|\(\))?|\S/g;
/** What only joins the parts of a path. */
const JOINER =
  /^([/,()]|sorted|(pathlib\.)?Path|((os\.)?path\.|File\.)?(join|resolve)|(os\.getcwd|process\.cwd|Path\.cwd)\(\))$/;
const HOME = /^((pathlib\.)?Path\.home|os\.homedir)\(\)$/;
/** How many variables in a row are followed. */
const STEPS = 4;

/**
 * Reads the path that an expression at some place in a snippet stands for: strings and globs, joined or not,
 * variables that hold such, and the snippet's arguments. Anything else gives nothing.
 */
export function nameReader(call: Call, code: string): (expression: string, at: number) => string | undefined {
  const { shell, rest } = call;
  const home = variable(shell, "HOME")?.[0] ?? "~";
  const assignments = new Map<string, { at: number; value: string }[]>();
  for (const { 1: name = "", 2: value = "", index } of code.matchAll(ASSIGNMENT)) {
    if (!assignments.has(name)) assignments.set(name, []);
    assignments.get(name)?.push({ at: index, value });
  }

  function read(expression: string, at: number, steps = STEPS): string | undefined {
    let path = "";
    let glue = "/";
    const plain = expression.replace("glob.glob", "").replace(".glob(", "/(").replace(".rglob(", '/"**"/(');
    for (const token of plain.match(TOKEN) ?? []) {
      shell.spend("words");
      if (token === "+") glue = "";
      else if (!JOINER.test(token) && token !== "os.path.expanduser") {
        const part = partOf(token, at, steps);
        if (part === undefined) return undefined;
        path = path === "" || (glue && part.startsWith("/")) ? part : path + glue + part;
        glue = "/";
      }
    }
    return path;
  }

  function partOf(token: string, at: number, steps: number): string | undefined {
    const [, literal] = /^[rf]?['"`](.*)['"`]$/.exec(token) ?? [];
    if (literal !== undefined)
      return /^\$?\{/.test(literal) ? undefined : literal.replace(/^~(?=\/)/, () => home);
    if (HOME.test(token)) return home;
    const [, position] = /^(?:sys|process)\.argv\[(\d)\]$/.exec(token) ?? [];
    if (position) return rest[Number(position) - (rest[0] === "-" ? 0 : 1)];

    const candidates = assignments.get(token) ?? [];
    shell.spend("characters", candidates.length);
    const last = candidates.findLast((assignment) => assignment.at < at);
    // In `const a = "x", b = "y"` the value ends where the next name is set.
    return last && steps > 0 ? read(last.value.replace(/, ?\w+ ?=.*/, ""), last.at, steps - 1) : undefined;
  }

  return read;
}
