import type { CommandForm, CommandPattern } from "../model/command-pattern.ts";
import type { Command } from "../model/command.ts";

/** What a pattern matched in a command. */
export interface MatchedWords {
  /** Places in the command's `operands`. */
  operands: number[];
  flags: { name: string; hasValue: boolean }[];
}

/** With `surely`, a word after an unknown flag is never taken for that flag's value: doubt must not excuse a command. */
export function matchesCommand(pattern: CommandPattern, command: Command, surely = false): boolean {
  return matchedWords(pattern, command, surely) !== undefined;
}

export function matchedWords(
  pattern: CommandPattern,
  command: Command,
  surely = false,
): MatchedWords | undefined {
  if (pattern.program !== command.program) return undefined;
  const doubtful =
    pattern.unknown && !surely ? operandPlaces(command).map((at) => followsFlag(command, at)) : [];
  for (const form of pattern.forms) {
    const operands = matchOperands(form, command.operands, doubtful);
    const flags = operands && matchFlags(form, command);
    if (flags) return { operands, flags };
  }
  return undefined;
}

/** Whether a pattern names a command together with the wrapper that runs it, as `uv run pytest` names `pytest`. */
export function matchesThrough(
  pattern: CommandPattern,
  wrapper: Command,
  { program, args }: Command,
): boolean {
  const at = wrapper.args.length - args.length - 1;
  if (wrapper.args[at] !== program || args.some((word, i) => word !== wrapper.args[at + 1 + i])) return false;
  const places = operandPlaces(wrapper);
  return matchedWords(pattern, wrapper, true)?.operands.some((operand) => places[operand] === at) === true;
}

/** Whether it matches only with an option that no pattern names before its words: `git -c ... status` may run anything. */
export function hasLeadingOption(patterns: CommandPattern[], command: Command): boolean {
  const matches = patterns.flatMap((pattern) => matchedWords(pattern, command, true) ?? []);
  const places = operandPlaces(command);
  const hasOne = ({ operands, flags }: MatchedWords): boolean =>
    command.args
      .slice(0, places[operands.at(-1) ?? -1] ?? 0)
      .some((word) => /^--?[^-]/.test(word) && !flags.some(({ name }) => name === word.split("=", 1)[0]));
  return matches.length > 0 && matches.every(hasOne);
}

/** Where each operand stands in `args`. */
export function operandPlaces({ args, operands, values }: Command): number[] {
  const places: number[] = [];
  args.forEach((word, at) => {
    const flag = args[at - 1] ?? "";
    const isValue = flag !== "--" && Object.hasOwn(values, flag) && values[flag]?.includes(word);
    if (word === operands[places.length] && !isValue) places.push(at);
  });
  return places;
}

const followsFlag = ({ args }: Command, at: number): boolean => /^--?[^-=][^=]*$/.test(args[at - 1] ?? "");

/** Follows all readings at once, so that several `**` stay linear. `ways[n]` has matched n of the pattern's words. */
function matchOperands(
  { operands: sources, gaps }: CommandForm,
  words: string[],
  doubtful: boolean[],
): number[] | undefined {
  let ways: number[][] = [[]];
  for (let at = 0; at < words.length && ways.length > 0 && !ways[sources.length]; at++) {
    const next: number[][] = [];
    ways.forEach((way, n) => {
      if (doubtful[at] || gaps?.includes(n)) next[n] ??= way;
      if (test(sources[n] as string, words[at] as string)) next[n + 1] = [...way, at];
    });
    ways = next;
  }
  return ways[sources.length];
}

function matchFlags(
  { flags: wanted = [] }: CommandForm,
  command: Command,
): MatchedWords["flags"] | undefined {
  const flags = wanted.flatMap(({ name, value }) => {
    const fits = (flag: string): boolean =>
      test(name, flag) && (!value || valuesOf(command, flag).some((given) => test(value, given)));
    const found = command.flags.find(fits);
    return found === undefined ? [] : { name: found, hasValue: value !== undefined };
  });
  return flags.length === wanted.length ? flags : undefined;
}

/** Where the program's options are not known, the word after a flag may be its value. */
function valuesOf({ args, values }: Command, flag: string): string[] {
  return values[flag] ?? args.filter((_, index) => args[index - 1] === flag);
}

function test(source: string, word: string): boolean {
  return /^[\w-]*$/.test(source) ? source === word : new RegExp(`^(?:${source})$`, "s").test(word);
}
