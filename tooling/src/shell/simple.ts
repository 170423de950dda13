import type { Assignment, Command } from "unbash";
import { invoke } from "./invoke.ts";
import { withRedirects } from "./redirects.ts";
import { type Shell, type Stream, variable } from "./shell.ts";
import { walk } from "./walk.ts";
import { expandText, expandWord } from "./words.ts";

/** Follows one simple command: its assignments, its words and its redirects. */
export function walkCommand(shell: Shell, node: Command, stdin: Stream): Stream {
  shell.spend("words", node.args.length + node.prefix.length + 1);
  const words = (node.name ? [node.name, ...node.args] : []).flatMap((word) =>
    word.type === "Word" ? expandWord(shell, word) : `${word.name}=${assign(shell, word).join(" ")}`,
  );
  const assignments = node.prefix.filter((item) => item.type === "Assignment");

  return withRedirects(shell, node.redirects, stdin, (input) => {
    if (words.length === 0) {
      for (const assignment of assignments) assign(shell, assignment);
      return input.file ? input : { text: "" };
    }
    const exported = shell.env;
    const own = assignments.map((item): [string, string] => [item.name, valuesOf(shell, item).join(" ")]);
    if (own.length > 0) setEnv(shell, own);
    const output = callFunction(shell, words, input) ?? invoke(shell, words, input);
    if (own.length > 0) shell.env = exported;
    return output;
  });
}

/** Adds to the environment of the commands that follow. */
export function setEnv(shell: Shell, variables: [string, string][]): void {
  shell.env = { ...shell.env, ...Object.fromEntries(variables) };
  shell.spend("words", Object.keys(shell.env).length);
}

function callFunction(shell: Shell, [name = "", ...args]: string[], stdin: Stream): Stream | undefined {
  const body = shell.functions.get(name);
  if (!body) return undefined;
  const outer = shell.variables.get("@");
  shell.variables.set("@", args);
  const output = walk(shell, body, stdin);
  if (outer) shell.variables.set("@", outer);
  else shell.variables.delete("@");
  return output;
}

function assign(shell: Shell, assignment: Assignment): string[] {
  const { name, append, index, value } = assignment;
  let values = valuesOf(shell, assignment);
  const before = variable(shell, name) ?? [];
  if (index || (append && value.type === "ArrayValue")) values = [...before, ...values];
  else if (append) values = [before.join("") + values.join("")];
  shell.spend("words", values.length);
  shell.variables.set(name, values);
  return values;
}

function valuesOf(shell: Shell, { value }: Assignment): string[] {
  if (value.type === "Word") return [expandText(shell, value)];
  return value.elements.flatMap((element) => expandWord(shell, element));
}
