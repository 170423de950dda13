import type { AndOr, Case, If, SyntaxNode, Word } from "unbash";
import { globMatcher } from "./glob.ts";
import type { Shell, Stream } from "./shell.ts";
import { joined, walk } from "./walk.ts";
import { expandText, toGlob } from "./words.ts";

// Every branch counts as taken, unless it depends only on the name that a loop is at. So a loop that
// skips some files is not taken to change them.

export function walkAndOr(shell: Shell, { commands, operators }: AndOr, stdin: Stream): Stream {
  const answer = commands.length === 2 ? decide(shell, commands[0]) : undefined;
  if (answer === undefined) return walkEach(shell, commands, stdin);
  return walkTaken(shell, answer === (operators[0] === "&&") ? commands[1] : undefined, stdin);
}

export function walkIf(shell: Shell, node: If, stdin: Stream): Stream {
  const { clause, then, elif } = node;
  const answer = clause.commands.length === 1 ? decide(shell, clause.commands[0]?.command) : undefined;
  if (answer === true) return walkTaken(shell, then, stdin);
  if (answer === false && elif.length === 0) return walkTaken(shell, node.else, stdin);
  return walkEach(shell, [clause, then, ...elif, ...(node.else ? [node.else] : [])], stdin);
}

export function walkCase(shell: Shell, { word, items }: Case, stdin: Stream): Stream {
  const name = loopValue(shell, word);
  const plain = items.every(
    ({ pattern, terminator = ";;" }) => terminator === ";;" && pattern.every(isPlain),
  );
  if (name === undefined || !plain) return walkEach(shell, [word, ...items], stdin);
  const taken = items.find(({ pattern }) => pattern.some((glob) => matches(shell, glob, name)));
  return walkTaken(shell, taken?.body, stdin);
}

/** Follows nodes that may or may not run, so a `continue` in one of them skips nothing after it. */
export function walkEach(shell: Shell, nodes: readonly SyntaxNode[], stdin: Stream): Stream {
  const outputs = nodes.map((node) => {
    const output = walk(shell, node, stdin);
    shell.continued = false;
    return output;
  });
  return joined(shell, outputs);
}

function walkTaken(shell: Shell, node: SyntaxNode | undefined, stdin: Stream): Stream {
  return node ? walk(shell, node, stdin) : { text: "" };
}

/** The answer of `[[ $f == glob ]]` or `[ "$f" = name ]`, where `f` is the loop's variable. */
function decide(shell: Shell, node: SyntaxNode | undefined): boolean | undefined {
  if (node?.type === "TestCommand" && node.expression.type === "TestBinary") {
    const { left, operator, right } = node.expression;
    return compare(shell, left, operator, right);
  }
  if (node?.type !== "Command" || node.name?.value !== "[" || node.suffix.length !== 4) return undefined;
  const [left, operator, right] = node.suffix.filter((word) => word.type === "Word");
  return left && operator && right && compare(shell, left, operator.value, right);
}

function compare(shell: Shell, left: Word, operator: string, right: Word): boolean | undefined {
  const name = loopValue(shell, left);
  if (name === undefined || !isPlain(right) || !["=", "==", "!="].includes(operator)) return undefined;
  return matches(shell, right, name) !== (operator === "!=");
}

const isPlain = ({ text }: Word): boolean => !/[$`(]/.test(text);

function matches(shell: Shell, glob: Word, name: string): boolean {
  shell.spend("words");
  shell.spend("characters", glob.text.length + name.length);
  return globMatcher(toGlob(shell, glob))(name);
}

function loopValue(shell: Shell, word: Word): string | undefined {
  if (!shell.loopVariable) return undefined;
  // `$f`, `${f##*/}` and the like, or `$(basename "$f")`.
  const [, plain, inCall] =
    /^\$(?:\{?(\w+)(?:[#%][^$`]*)?\}?|\(basename \$\{?(\w+)\}?\))$/.exec(word.text.replaceAll('"', "")) ?? [];
  if ((plain ?? inCall) !== shell.loopVariable) return undefined;
  const value = expandText(shell, word);
  return value.includes("$") ? undefined : value;
}
