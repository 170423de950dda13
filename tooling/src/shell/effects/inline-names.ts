import { basename, dirname } from "node:path";
import { hasFlag } from "../args.ts";
import { expandGlob } from "../disk.ts";
import { homeOf, variable } from "../shell.ts";
import type { Call } from "./call.ts";
import { bindingsIn } from "./inline-bindings.ts";

/** A string, a name with its fields and perhaps `[1]` or `()`, or any other character. */
const TOKEN = /[rf]?'[^']*'|[rf]?"[^"]*"|`[^`]*`|[\w$.]+(?:\[\d\]|\(\))?|\S/g;
/** What only joins the parts of a path. */
const JOINER =
  /^([/,()]|sorted|list|str|(pathlib\.)?Path|((os\.)?path\.|File\.)?(join|resolve|abspath|expanduser)|\.(resolve|expanduser)\(\)|__dirname|(os\.getcwd|process\.cwd|Path\.cwd)\(\))$/;
const HOME = /^((pathlib\.)?Path\.home|os\.homedir)\(\)$/;
/** Other ways to say the same. A listing of a folder comes to a glob. */
const SPELLINGS: [RegExp, string][] = [
  // `"a/%s" % b` and `"a/{}".format(b)` are `f"a/{b}"`.
  [/(['"])([^'"%]*)%s([^'"%]*)\1 ?% ?(\w+)/, 'f"$2{$4}$3"'],
  [/(['"])([^'"{]*)\{\}([^'"{]*)\1\.format\((\w+)\)/, 'f"$2{$4}$3"'],
  [/\bos\.(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"][\])]/g, "process.env.$1"],
  // A call that expands a glob is that glob, and the body of a loop is no part of it.
  [/\b(glob\.i?glob|Dir\.glob|(fs\.)?globSync)|, ?recursive=True|\) ?\{.*/g, ""],
  [/\.(glob|joinpath)\(/, "/("],
  [/\.rglob\(/, '/"**"/('],
  [/\.iterdir\(\)/, '/"*"'],
  [/^(sorted\()?(os\.listdir|(fs\.)?readdirSync)\(.*/, '"*"'],
];
/** A condition under which a loop leaves a name alone. */
const SKIP =
  /\bif\b[^\n]{0,300}(?:\n\s{0,40})?\b(?:continue|return)\b|\bif\b[^\n]{0,300}(?:\bnot\b|!)[^\n]{0,300}/g;
/** A test for endings: `.endswith((".a", ".b"))` or `suffix in [".a"]`. */
const ENDING = /(?:\.ends[wW]ith\(\(?|suffix (?:==|!=|in|not in) [({[]?)((?:['"]\.\w{1,9}['"],? ?){1,20})/g;
/** How many variables in a row are followed. */
const MOST_STEPS = 4;

/**
 * Reads the paths that an expression at some place in a snippet may stand for: strings and globs, joined or not,
 * lists of them, variables and parameters that hold such, and the snippet's arguments. Anything else gives none.
 */
export function nameReader(call: Call, code: string): (expression: string, at: number) => string[] {
  const { shell, rest } = call;
  const home = homeOf(shell);
  let isPicked: ((path: string) => boolean) | undefined;
  const moves = [...code.matchAll(/\bchdir\(([^\n;]{1,200})/g)];
  const bindings = bindingsIn(shell, code);
  // Code that is given on the line has no file name before its arguments.
  const argv = hasFlag(call, call.entry.inline) ? ["", ...rest] : rest;

  function read(expression: string, at: number, steps: number): string[] {
    // A list, or a tuple of strings.
    const [, items] = /^\s*(?:\[([^\]]*)\]|\((['"][^()]*,[^()]*)\)$)/.exec(expression)?.filter(Boolean) ?? [];
    if (items) return items.split(",").flatMap((item) => (item.trim() ? read(item, at, steps) : []));

    let paths = [""];
    let glue = "/";
    const plain = SPELLINGS.reduce((text, [other, usual]) => text.replace(other, usual), expression);
    for (const token of plain.match(TOKEN) ?? []) {
      shell.spend("words");
      if (token === "+") glue = "";
      else if (!JOINER.test(token)) {
        paths = product(paths, partsOf(token, at, steps), glue);
        glue = "/";
      }
    }
    return paths;
  }

  function product(heads: string[], tails: string[], glue: string): string[] {
    shell.spend("words", heads.length * tails.length);
    const join = (head: string, tail: string): string => {
      shell.spend("characters", head.length + tail.length);
      return head === "" || (glue && tail.startsWith("/")) ? tail : head + glue + tail;
    };
    return heads.flatMap((head) => tails.map((tail) => join(head, tail)));
  }

  function interpolate(text: string, at: number, steps: number): string[] {
    let paths = [""];
    // Every second piece is what stood in `{}` or `${}`.
    for (const [index, piece] of text.split(/\$?\{([^{}]*)\}/).entries()) {
      const values = index % 2 ? read(piece, at, steps) : [piece];
      // After a known start, an unknown part still lies in that folder.
      paths = product(paths, values.length > 0 || paths[0] === "" ? values : ["$NAME"], "");
    }
    return paths;
  }

  function partsOf(token: string, at: number, steps: number): string[] {
    const [, mark, literal] = /^(f?['"]|`|r['"])(.*)['"`]$/.exec(token) ?? [];
    if (literal !== undefined) {
      const text = literal.replace(/^~(?=\/|$)/, () => home);
      return mark === "`" || mark?.[0] === "f" ? interpolate(text, at, steps) : [text];
    }
    if (HOME.test(token)) return [home];
    const [, setting] = /^process\.env\.(\w+)$/.exec(token) ?? [];
    if (setting) {
      const value = shell.env?.[setting] ?? variable(shell, setting)?.[0];
      return value === undefined ? [] : [value];
    }
    const [, position] = /^(?:sys|process)\.argv\[(\d)\]$/.exec(token) ?? [];
    if (position) return argv.slice(Number(position), Number(position) + 1);
    return valuesOfVariable(token, at, steps);
  }

  function valuesOfVariable(token: string, at: number, steps: number): string[] {
    const [name = "", field] = token.split(".");
    const candidates = bindings.get(name) ?? [];
    shell.spend("characters", candidates.length);
    const last = candidates.findLast((binding) => binding.at < at);
    const paths = last && steps > 0 ? last.values.flatMap(({ text, at }) => read(text, at, steps - 1)) : [];
    if (field === "parent") return paths.map((path) => dirname(path));
    if (field === "name") return paths.map((path) => basename(path));
    return field ? [] : paths;
  }

  /** The folder that the snippet has moved to; none if that cannot be told. */
  function foldersAt(at: number): string[] {
    shell.spend("characters", moves.length);
    const move = moves.findLast(({ index }) => index < at);
    return move ? read(move[1] ?? "", move.index, MOST_STEPS) : [""];
  }

  function expand(name: string): string[] {
    if (!name.includes("*")) return [name];
    isPicked ??= picked(code);
    return expandGlob(shell, name).filter(isPicked);
  }

  return (expression, at) =>
    product(foldersAt(at), read(expression, at, MOST_STEPS).filter(Boolean), "/").flatMap(expand);
}

/** Which of a folder's files a snippet acts on: those with an ending that it tests for, and not those that it skips. */
function picked(code: string): (path: string) => boolean {
  const endings = [...code.matchAll(ENDING)].flatMap((match) => match[1]?.match(/\.\w+/g) ?? []);
  // The names in quotes, without `./` before them or `/` after.
  const skipped = (code.match(SKIP) ?? []).flatMap(
    (test) => test.match(/(?<=['"](?:\.?\/)?)[\w.-][\w./-]*?(?=\/?['"])/g) ?? [],
  );
  return (path) =>
    (endings.length === 0 || endings.some((ending) => path.endsWith(ending))) &&
    !skipped.some((name) => `/${path}/`.includes(`/${name}/`));
}
