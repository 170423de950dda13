import { basename, dirname } from "node:path";
import { hasFlag } from "../args.ts";
import { expandGlob } from "../disk.ts";
import { homeOf, variable } from "../shell.ts";
import type { Call } from "./call.ts";
import { bindingsIn } from "./inline-bindings.ts";
import { picked } from "./inline-filters.ts";
import { itemsOf } from "./inline-lists.ts";

/** A string, a name with its fields and perhaps `[1]` or `()`, or any other character. */
const TOKEN = /[rf]?'[^']*'|[rf]?"[^"]*"|`[^`]*`|[\w$.]+(?:\[\d\]|\(\))?|\S/g;
/** What only joins the parts of a path. */
const JOINER =
  /^([/,()]|sorted|list|str|(pathlib\.)?Path|((os\.)?path\.|File\.)?(join|resolve|abspath|expanduser)|\.(resolve|expanduser)\(\)|__dirname|(os\.getcwd|process\.cwd|Path\.cwd)\(\))$/;
const HOME = /^((pathlib\.)?Path\.home|os\.homedir)\(\)$/;
/** The `+` in `glob.glob(a) + glob.glob(b)`. */
const NEXT_LISTING = /(?<=\)) \+ (?=(?:list\(|sorted\()?(?:glob\.|Path\([^()]{0,200}\)\.r?glob))/;
/** `sys.argv[1:]` or `process.argv.slice(2)`, and perhaps the place of one of them. */
const ARGUMENTS = /^\s*(?:sys\.argv\[|process\.argv\.slice\()(\d)(?::\d?\]|\))(?:\[(\d)\])?/;
/** The name of an argument, as in `files=names`. */
const KEYWORD = /^\s*\w{1,60}=(?!=)/;
/** Other ways to say the same. A listing of a folder comes to a glob. */
const SPELLINGS: [RegExp, string][] = [
  // `"a/%s" % b` and `"a/{}".format(b)` are `f"a/{b}"`.
  [/(['"])([^'"%]*)%s([^'"%]*)\1 ?% ?(\w+)/, 'f"$2{$4}$3"'],
  [/(['"])([^'"{]*)\{\}([^'"{]*)\1\.format\((\w+)\)/, 'f"$2{$4}$3"'],
  [/\bos\.(?:environ\[|environ\.get\(|getenv\()['"](\w+)['"][\])]/g, "process.env.$1"],
  // A call that expands a glob is that glob, and the body of a loop is no part of it.
  [/\b(glob\.i?glob|Dir\.glob|(fs\.)?globSync)|, ?recursive=True|\) ?\{.*/g, ""],
  [/\$ENV\{HOME\}/, "~"],
  [/\b(pathlib\.)?Path\.cwd\(\)\.parent\b/, '".."'],
  [/\.(glob|joinpath)\(/, "/("],
  [/\.rglob\(/, '/"**"/('],
  [/\.iterdir\(\)/, '/"*"'],
  [/^(sorted\(|await )?(os\.listdir|(fsp?\.)?readdir(Sync)?)\(.*/, '"*"'],
];
/** How many variables in a row are followed. */
const MOST_STEPS = 4;

/** Each takes an expression and its place in the snippet. */
export interface NameReader {
  pathsOf(expression: string, at: number): string[];
  /** The strings as they are: not from the snippet's folder, and with no glob expanded. */
  textsOf(expression: string, at: number): string[];
}

/**
 * Reads the paths that an expression at some place in a snippet may stand for: strings and globs, joined or not,
 * lists of them, variables and parameters that hold such, and the snippet's arguments. Anything else gives none.
 */
export function nameReader(call: Call, code: string): NameReader {
  const { shell, rest } = call;
  const home = homeOf(shell);
  let isPicked: ((path: string) => boolean) | undefined;
  const moves = [...code.matchAll(/\bchdir\(([^\n;]{1,200})/g)];
  const bindings = bindingsIn(shell, code);
  // In first place is the script, or `-c` for code that is given on the line. Node puts itself there.
  const argv = hasFlag(call, call.entry.inline) || code.includes("process.argv") ? ["", ...rest] : rest;

  function read(given: string, at: number, steps: number): string[] {
    const expression = given.replace(KEYWORD, "");
    shell.spend("characters", expression.length);
    // A list, or a tuple of strings.
    const [opening] = /^\s*(?:\[|\((?=['"][^()]*,))/.exec(expression) ?? [];
    if (opening) {
      const items = itemsOf(expression.slice(opening.length)).filter((item) => item.trim());
      return items.flatMap((item) => read(item, at, steps));
    }

    const listings = expression.split(NEXT_LISTING);
    if (listings.length > 1) return listings.flatMap((listing) => read(listing, at, steps));
    const [, from, place] = ARGUMENTS.exec(expression) ?? [];
    if (from) return argv.slice(Number(from)).filter((_, index) => !place || index === Number(place));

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
    isPicked ??= picked(code, bindings);
    return expandGlob(shell, name).filter(isPicked);
  }

  const textsOf = (expression: string, at: number): string[] =>
    read(expression, at, MOST_STEPS).filter(Boolean);
  return {
    textsOf,
    pathsOf: (expression, at) => product(foldersAt(at), textsOf(expression, at), "/").flatMap(expand),
  };
}
