import { programName, readArgs } from "./args.ts";
import { locate } from "./disk.ts";
import { invoke } from "./invoke.ts";
import { type Shell, subshell, variable } from "./shell.ts";

const KEYWORD = /^(if|then|elif|else|while|until|do|!|\w+=.*)$/;

/**
 * For a line that cannot be followed: any stretch between separators may be a command, and any word a file
 * that is read and written.
 */
export function guess(shell: Shell, line: string): void {
  const home = variable(shell, "HOME")?.[0] ?? "~";
  const text = line.replace(/["'\\]/g, "").replace(/(?<=^|[\s=<>])(~|\$HOME|\$\{HOME\})(?![\w])/g, "\0");
  const wordsOf = (stretch: string, separator: RegExp): string[] =>
    [...stretch.split(separator)].filter(Boolean).map((word) => word.replace("\0", () => home));

  // No limit applies to these two steps, so that padding cannot push a name out of sight.
  for (const word of new Set(wordsOf(text, /[\s;&|<>(){}`=,]+/))) {
    if (word.startsWith("-") || word.includes("\0") || word.length > 4096) continue;
    const path = locate(shell.cwd, word);
    shell.found.reads.push({ path });
    shell.found.writes.push({ path, action: "write" });
  }
  const commands = [...new Set(text.split(/[;&|\n(){}`]/))].flatMap((stretch) => {
    const words = wordsOf(stretch, /[\s<>]+/);
    const start = words.findIndex((word) => !KEYWORD.test(word));
    return start < 0 ? [] : [words.slice(start)];
  });
  for (const [name = "", ...args] of commands) {
    const program = programName(name);
    const { flags, values, operands } = readArgs(program, args);
    shell.found.commands.push({ program, args, flags, values, operands, cwd: shell.cwd });
  }

  const inner = subshell(shell);
  for (const words of commands) invoke(inner, words, {});
}
