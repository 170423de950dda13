import type { Call } from "./call.ts";

/** `a = ...`, `for a in ...:` or `for (const a of ...)`. */
const ASSIGNMENT =
  /(?<![\w$.])(\$?\w{1,60})(?: ?= ?(?![=>])|(?<=for \w{1,60}) in |(?<=(?:const|let) \w{1,60}) of )(?=(\[[^\]]{1,999}\]|[^;:\n]{1,300}))/g;
/** `def f(a, b)`, `function f(a, b)` or `f = (a, b) =>`. */
const FUNCTION =
  /\b(?:(?:def|function) (\w{1,60}) ?|(\w{1,60}) = (?=\([\w, ]{0,99}\) =>))\(([^()\n]{1,200})\)/g;
/** `for a, b in c.items():` or `for (const [a, b] of Object.entries(c))`, and the same over a list of pairs. */
const PAIRS =
  /\bfor (?:\((?:const|let) \[)?(\w{1,60}), ?\w{1,60}(?:, ?\w{1,60})?\]? (?:in|of) (?:Object\.entries\()?(\w{1,60}|(?=[[{]))/g;
/** The string at the start of a pair, or before a colon. */
const KEY =
  /(?<=[{,]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=:)|(?<=[[,]\s{0,40}[([]\s{0,40})("[^"\n]{1,200}"|'[^'\n]{1,200}')(?=,)/g;
const FOR_EACH = /(\[[^[\]]{1,999}\]|(?<![\w.])[\w.]{1,60}(?:\([^()\n]{0,200}\))?)\.forEach\(\(?(\w{1,60})/g;
const WALK = /\bfor (\w{1,60}), ?\w{1,60}, ?(\w{1,60}) in os\.walk\(([^()\n]{1,200})\)/g;

interface Binding {
  /** From here on the name has one of the values. */
  at: number;
  /** Expressions, each with the place that it is read at. */
  values: { text: string; at: number }[];
}

/** What each variable and parameter of a snippet is set to, in the order of the text. */
export function bindingsIn({ shell }: Call, code: string): Map<string, Binding[]> {
  const found: [string, Binding][] = [];
  const bind = (name: string, at: number, text: string): unknown =>
    found.push([name, { at, values: [{ text, at }] }]);

  for (const { 1: name = "", 2: value = "", index } of code.matchAll(ASSIGNMENT)) {
    // In `const a = "x", b = "y"` the value ends where the next name is set.
    bind(name, index, value.replace(/, ?\w+ ?=(?!True).*/, ""));
  }
  for (const { 0: whole, 1: folder = "", 2: files = "", 3: start, index } of code.matchAll(WALK)) {
    bind(folder, index + whole.length, `${start} / "**"`);
    bind(files, index + whole.length, '"*"');
  }
  for (const { 0: whole, 1: name = "", 2: table, index } of code.matchAll(PAIRS)) {
    shell.spend("characters", code.length);
    const start = table ? code.lastIndexOf(`${table} = `, index) : index + whole.length;
    const literal =
      start < 0 ? "" : code.slice(start, table ? index : undefined).split(/[\]}][:;)]*\n/, 1)[0];
    bind(name, index, `[${literal?.match(KEY)?.join() ?? ""}]`);
  }
  for (const { 1: list = "", 2: name = "", index } of code.matchAll(FOR_EACH)) bind(name, index, list);
  for (const { 1: named, 2: name = named, 3: parameters = "", index } of code.matchAll(FUNCTION)) {
    shell.spend("characters", code.length);
    const uses = [
      ...code.matchAll(new RegExp(String.raw`(?<![\w.]|def |function )${name}\(\s*([^\n]{1,300})`, "g")),
    ];
    for (const [position, parameter] of parameters.split(",").entries()) {
      shell.spend("words", uses.length);
      const values = uses.map((use) => ({
        text: use[1]?.split(/,|\)(?=;|$)/)[position] ?? "?",
        at: use.index,
      }));
      found.push([/\w+/.exec(parameter)?.[0] ?? "", { at: index + 1, values }]);
    }
  }

  const bindings = new Map<string, Binding[]>();
  for (const [name, binding] of found.sort(([, a], [, b]) => a.at - b.at)) {
    if (!bindings.has(name)) bindings.set(name, []);
    bindings.get(name)?.push(binding);
  }
  return bindings;
}
