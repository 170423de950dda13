import type { Shell } from "../shell.ts";
import { itemsOf } from "./inline-lists.ts";

/** `a = ...`, `for a in ...:` or `for (const a of ...)`. */
const ASSIGNMENT =
  /(?<![\w$.])(\$?\w{1,60})(?: ?= ?(?![=>])|(?<=for \w{1,60}) in |(?<=(?:const|let) \w{1,60}) of )(?=(\[[^\]]{1,999}\]|(?:\[\d:\d?\]|[^;:\n]){1,300}))/g;
/** `a, b = sys.argv[1:]` or `const [a, b] = process.argv.slice(2)`. */
const ARGUMENT_NAMES =
  /(?<![\w,] ?)(\w{1,60}(?:, ?\w{1,60}){0,9})\]? = ((?:sys|process)\.argv(?:\[\d:\d?\]|\.slice\(\d\)))/g;
/** `def f(a, b)`, `function f(a, b)` or `f = (a, b) =>`. */
const FUNCTION =
  /\b(?:(?:def|function) (\w{1,60}) ?|(\w{1,60}) = (?=\([\w, ]{0,99}\) =>))\(([^()\n]{1,200})\)/g;
/** `for a, b in c.items():` or `for (const [a, b] of Object.entries(c))`, and the same over a list of pairs. */
const PAIRS =
  /\bfor (?:\((?:const|let) \[)?(\w{1,60}), ?\w{1,60}(?:, ?\w{1,60})?\]? (?:in|of) (?:Object\.entries\()?(\w{1,60}|(?=[[{]))/g;
/** The string at the start of a pair, or before a colon. */
const KEY =
  /(?<=[{,]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=:)|(?<=[[,]\s{0,40}[([]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=,)/g;
/** `Object.entries(c).map(([a, b]) =>`. */
const PAIR_CALLBACK = /\bObject\.entries\((\w{1,60})\)\.(?:forEach|map)\((?:async )?\(\[(\w{1,60})/g;
/** `[...].forEach(a =>` or `list.filter(test).map(async (a) =>`. */
const CALLBACK =
  /(\[[^[\]]{1,999}\]|(?<![\w.])[\w.]{1,60}?(?:\([^()\n]{0,200}\))?)(?:\.filter\([\w.]{1,60}\))?\.(?:forEach|map)\((?:async )?\(?(\w{1,60})/g;
/** `for folder, _, files in os.walk(start)`. */
const WALK = /\bfor (\w{1,60}), ?\w{1,60}, ?(\w{1,60}) in os\.walk\(([^()\n]{1,200})\)/g;

export interface Binding {
  name: string;
  /** From here on the name has one of the values. */
  at: number;
  /** Expressions, each with the place that it is read at. */
  values: { text: string; at: number }[];
}

const bind = (name: string, at: number, text: string): Binding => ({ name, at, values: [{ text, at }] });

/** What each variable and parameter of a snippet is set to, in the order of the text. */
export function bindingsIn(shell: Shell, code: string): Map<string, Binding[]> {
  const found = [
    ...assignments(code),
    ...argumentNames(code),
    ...walks(code),
    ...loopsOverPairs(shell, code),
    ...callbacks(shell, code),
    ...parameters(shell, code),
  ];
  const bindings = new Map<string, Binding[]>();
  for (const binding of found.sort((a, b) => a.at - b.at)) {
    if (!bindings.has(binding.name)) bindings.set(binding.name, []);
    bindings.get(binding.name)?.push(binding);
  }
  return bindings;
}

function* assignments(code: string): Generator<Binding> {
  for (const { 1: name = "", 2: value = "", index } of code.matchAll(ASSIGNMENT)) {
    // In `const a = "x", b = "y"` the value ends where the next name is set.
    const text = value.replace(/, ?\w+ ?=(?!True).*/, "");
    // In `[f(a) for a in b]` the name is used before it is set.
    const before = code.slice(Math.max(0, index - 300), index);
    const [uses = ""] = (before.endsWith(" for ") && /[[(][^\n;:]*$/.exec(before)) || [];
    yield bind(name, index - uses.length, text);
  }
}

function* argumentNames(code: string): Generator<Binding> {
  for (const { 0: whole, 1: list = "", 2: source, index } of code.matchAll(ARGUMENT_NAMES)) {
    // A single name without brackets is the whole list, which is a plain assignment.
    if (!list.includes(",") && !whole.includes("] = ")) continue;
    const names = list.split(/, ?/);
    yield* names.map((name, place) => bind(name, index + whole.length, `${source}[${place}]`));
  }
}

function* walks(code: string): Generator<Binding> {
  for (const { 0: whole, 1: folder = "", 2: files = "", 3: start, index } of code.matchAll(WALK)) {
    yield bind(folder, index + whole.length, `${start} / "**"`);
    yield bind(files, index + whole.length, '"*"');
  }
}

/** The first name stands for each key of the table, which is either set earlier or written out in the loop. */
function* loopsOverPairs(shell: Shell, code: string): Generator<Binding> {
  for (const { 0: whole, 1: name = "", 2: table, index } of code.matchAll(PAIRS)) {
    shell.spend("characters", code.length);
    const text = table ? tableBefore(code, table, index) : code.slice(index + whole.length);
    yield bind(name, index, keysIn(text));
  }
}

function* callbacks(shell: Shell, code: string): Generator<Binding> {
  for (const { 1: list = "", 2: name = "", index } of code.matchAll(CALLBACK)) yield bind(name, index, list);
  for (const { 1: table = "", 2: name = "", index } of code.matchAll(PAIR_CALLBACK)) {
    shell.spend("characters", code.length);
    yield bind(name, index, keysIn(tableBefore(code, table, index)));
  }
}

function tableBefore(code: string, name: string, at: number): string {
  const start = code.lastIndexOf(`${name} = `, at);
  return start < 0 ? "" : code.slice(start, at);
}

/** The keys of the table that a text starts with, as a list. It ends at the first bracket that ends a line. */
function keysIn(text: string): string {
  const [table] = text.split(/[\]}][:;)]*\n/, 1);
  return `[${table?.match(KEY)?.join() ?? ""}]`;
}

/** A parameter stands for its argument in every call of the function. */
function* parameters(shell: Shell, code: string): Generator<Binding> {
  for (const { 0: header, 1: declared, 2: assigned, 3: list = "", index } of code.matchAll(FUNCTION)) {
    shell.spend("characters", code.length);
    const call = new RegExp(
      String.raw`(?<![\w.]|def |function )${declared ?? assigned}\(\s*([^\n]{1,300})`,
      "g",
    );
    const calls = [...code.matchAll(call)].map(({ 1: text = "", index: at }) => ({
      args: itemsOf(text),
      at,
    }));
    for (const [position, parameter] of list.split(",").entries()) {
      shell.spend("words", calls.length);
      const name = /\w+/.exec(parameter)?.[0] ?? "";
      const [, preset = "?"] = parameter.split("=");
      const values = calls.map(({ args, at }) => {
        const named = args.find((arg) => arg.trimStart().startsWith(`${name}=`));
        return { text: named ?? (args[position]?.trim() || preset), at };
      });
      yield { name, at: index + header.length - 1, values };
    }
  }
}
