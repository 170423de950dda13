import { type For, forEachChild, type ParsedScript, type Select, type SyntaxNode, type While } from "unbash";
import { linesOf } from "./disk.ts";
import { parseLine } from "./parse.ts";
import { withRedirects } from "./redirects.ts";
import { concatenate, nested, type Shell, type Stream, subshell, UNKNOWN_OUTPUT } from "./shell.ts";
import { walkCommand } from "./simple.ts";
import { expandWord } from "./words.ts";

/** Follows a shell line without running it, and gives what it prints. Every branch counts as taken. */
export function walkLine(shell: Shell, line: string, stdin: Stream): Stream {
  return walkScript(shell, parseLine(shell, line), stdin);
}

export function walkScript(shell: Shell, script: ParsedScript | undefined, stdin: Stream): Stream {
  const problem = script ? script.errors?.[0]?.message : "a substitution is nested too deeply";
  if (problem) shell.found.unparsed ??= problem;
  // The parser reads the text of a substitution again at each level.
  shell.spend("characters", script ? script.end - script.pos : 0);
  return nested(shell, () => walkAll(shell, script?.commands ?? [], stdin));
}

export function walk(shell: Shell, node: SyntaxNode, stdin: Stream): Stream {
  switch (node.type) {
    case "Statement":
      shell.cwd = shell.fallback ?? shell.cwd;
      shell.fallback = undefined;
      return walk(node.background ? subshell(shell) : shell, node.command, stdin);
    case "Command":
      return walkCommand(shell, node, stdin);
    case "AndOr":
      return walkAll(shell, node.commands, stdin);
    case "Pipeline": {
      const alone = node.commands.length === 1;
      return node.commands.reduce((input, part) => walk(alone ? shell : subshell(shell), part, input), stdin);
    }
    case "CompoundList":
      return nested(shell, () => walkAll(shell, node.commands, stdin));
    case "Subshell":
      return walk(subshell(shell), node.body, stdin);
    case "BraceGroup":
      return walk(shell, node.body, stdin);
    case "Redirected":
      return withRedirects(shell, node.redirects, stdin, (input) => walk(shell, node.command, input));
    case "For":
    case "Select":
      return walkFor(shell, node, stdin);
    case "While":
      return walkWhile(shell, node, stdin);
    case "Function":
      shell.functions.set(node.name.value, node.body);
      return { text: "" };
    case "CommandExpansion":
    case "ArithmeticCommandExpansion":
    case "ProcessSubstitution":
      walkScript(subshell(shell), node.script, {});
      return { text: "" };
    default:
      return walkInside(shell, node, stdin);
  }
}

/** Follows the commands anywhere inside a node: in the branches of an `if`, in a test, in arithmetic. */
export function walkInside(shell: Shell, node: SyntaxNode, stdin: Stream = {}): Stream {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => children.push(child));
  shell.spend("words", children.length);
  return walkAll(shell, children, stdin);
}

function walkAll(shell: Shell, nodes: readonly SyntaxNode[], stdin: Stream): Stream {
  return joined(
    shell,
    nodes.map((node) => walk(shell, node, stdin)),
  );
}

function joined(shell: Shell, outputs: Stream[]): Stream {
  if (outputs.length > 1) for (const { text } of outputs) shell.spend("characters", text?.length ?? 0);
  return concatenate(outputs);
}

function walkFor(shell: Shell, loop: For | Select, stdin: Stream): Stream {
  const values = loop.wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.variables.get("@");
  const outputs = (values?.length ? values : [UNKNOWN_OUTPUT]).map((value) => {
    shell.variables.set(loop.name.value, [value]);
    return walk(shell, loop.body, stdin);
  });
  return joined(shell, outputs);
}

/** A `while read` goes round once for each line of its input, and any other loop once. */
function walkWhile(shell: Shell, loop: While, stdin: Stream): Stream {
  const condition = loop.clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const lines = first?.type === "Command" && first.name?.value === "read" ? linesOf(shell, stdin) : undefined;
  const inputs = lines?.length ? lines.map((text): Stream => ({ text })) : [{ from: stdin.from }];
  const outputs = inputs.map((input) => {
    walk(shell, loop.clause, input);
    return walk(shell, loop.body, {});
  });
  return joined(shell, outputs);
}
