import type { Event } from "wazir-hooks";
import type { Options } from "./capture.ts";

/** Their output is the very text that the agent asked to see. */
// prettier-ignore
const VIEWERS = [
  "cat", "sed", "head", "tail", "nl", "awk", "cut", "sort", "grep", "rg", "find", "ls", "tree", "jq", "diff", "wc",
  "cd", "pwd", "echo", "printf",
];
const GIT_VIEWERS = ["diff", "show", "blame", "grep", "status", "ls-files"];
const SHELLS = ["sh", "bash", "zsh"];

/** Text that was asked for is left whole up to this many times the limits. */
const ASKED_FOR_FACTOR = 5;

export function isLong(event: Event, { max_lines, max_characters }: Options): boolean {
  const { output = "", outputCut } = event;
  if (outputCut) return true;
  const exceeds = (times: number): boolean =>
    output.length > max_characters * times || hasMoreLines(output, max_lines * times);
  return exceeds(1) && (!isAskedFor(event) || exceeds(ASKED_FOR_FACTOR));
}

/** Counts line ends, and no further than the limit. */
function hasMoreLines(text: string, limit: number): boolean {
  const lineEnds = text.split("\n", limit + 2).length - 1;
  return lineEnds > limit;
}

function isAskedFor({ shell, commands }: Event): boolean {
  if (shell === undefined) return true;
  return commands.every(({ program, operands, script }) => {
    if (program === "git") return GIT_VIEWERS.includes(operands[0] ?? "");
    // The commands in `sh -c` are listed too; those of a script file are not.
    return SHELLS.includes(program) ? script !== undefined : VIEWERS.includes(program);
  });
}
