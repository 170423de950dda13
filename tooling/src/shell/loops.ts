import type { CompoundList, For, Select, While } from "unbash";
import { linesOf } from "./disk.ts";
import { type Shell, type Stream, UNKNOWN_OUTPUT } from "./shell.ts";
import { joined, walk } from "./walk.ts";
import { expandWord } from "./words.ts";

export function walkFor(shell: Shell, loop: For | Select, stdin: Stream): Stream {
  const values = loop.wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.variables.get("@");
  const outputs = (values?.length ? values : [UNKNOWN_OUTPUT]).map((value) => {
    shell.variables.set(loop.name.value, [value]);
    return walkRound(shell, loop.body, loop.name.value, stdin);
  });
  return joined(shell, outputs);
}

/** A `while read` goes round once for each line of its input, and any other loop once. */
export function walkWhile(shell: Shell, loop: While, stdin: Stream): Stream {
  const condition = loop.clause.commands[0]?.command;
  const first = condition?.type === "AndOr" ? condition.commands[0] : condition;
  const read = first?.type === "Command" && first.name?.value === "read" ? first : undefined;
  const lines = read && linesOf(shell, stdin);
  const inputs = lines?.length ? lines.map((text): Stream => ({ text })) : [{ from: stdin.from }];
  const outputs = inputs.map((input) => {
    walk(shell, loop.clause, input);
    return walkRound(shell, loop.body, read?.args.at(-1)?.text, {});
  });
  return joined(shell, outputs);
}

function walkRound(shell: Shell, body: CompoundList, name: string | undefined, stdin: Stream): Stream {
  const outer = shell.loopVariable;
  shell.loopVariable = name;
  const output = walk(shell, body, stdin);
  shell.loopVariable = outer;
  shell.continued = false;
  return output;
}
