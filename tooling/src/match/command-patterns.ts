import type { CommandForm, CommandPattern } from "../model/command-pattern.ts";
import { memo } from "../util/memo.ts";
import { type Args, programName, readArgs } from "../shell/args.ts";
import { expandBraces } from "../shell/braces.ts";
import { wordGlobSource } from "../shell/glob.ts";

/** Plain, escaped and quoted stretches with no space between them. */
const WORD = /(?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")+/gs;
const QUOTED = /'([^']*)'|"([^"]*)"/g;
/** A pipe, `&&`, a redirect or the like, as a word of its own; or a word that ends in `;`. */
const OPERATOR = /^(\|\|?|&&?|\d?>>?|<)$|;$/;

const ANY_WORDS = "**";

/** Without its anchors, so that a plain word stays one. */
const sourceOf = memo((glob: string) => wordGlobSource(glob).slice("^(?:".length, -")$".length));

/** A pattern's words as they are written, quotes included. */
export function patternWords(text: string): string[] {
  if (text.replace(WORD, "").trim()) {
    throw new Error("a quote is not closed, or a backslash ends the pattern");
  }
  const written = text.match(WORD) ?? [];
  const operator = written.find((word) => OPERATOR.test(word));
  if (operator) {
    throw new Error(`a pattern is one simple command, so "${operator}" cannot match; list each command`);
  }

  return written;
}

/** Compiles a `match.command`, once for each program that its first word names, as `{terraform,tofu}` does. */
export function compileCommandPattern(text: string): CommandPattern[] {
  const [first, ...words] = patternWords(text).map((word) => word.replace(QUOTED, "$1$2"));
  if (!first) throw new Error("the pattern is empty; start it with a program's name");
  if (first.startsWith("!")) throw new Error('"!" excepts nothing here; put the exception under `unless`');
  const names = first.includes("{") ? expandBraces(first) : [first];
  if (names.some((name) => /^$|^-|[*?{=]|\[./.test(name))) {
    throw new Error(`the first word must be a program's name, without wildcards, but it is "${first}"`);
  }
  return names.map((name) => patternOf(text, programName(name), words));
}

function patternOf(text: string, program: string, words: string[]): CommandPattern {
  const plain = readArgs(program, words, { patterns: true });
  const valued = plain.flags.length > 0 ? readArgs(program, words, { patterns: true, greedy: true }) : plain;
  const readings = valued.operands.length === plain.operands.length ? [plain] : [plain, valued];
  return { text, program, forms: readings.map(formOf), ...(plain.entry.unknown && { unknown: true }) };
}

function formOf({ flags, values, operands }: Args): CommandForm {
  const sources: string[] = [];
  const gaps: number[] = [];
  for (const operand of operands) {
    if (operand === ANY_WORDS) gaps.push(sources.length);
    else sources.push(sourceOf(operand));
  }
  const named = flags.flatMap((flag) => {
    const name = sourceOf(flag);
    return values[flag]?.map((value) => ({ name, value: sourceOf(value) })) ?? [{ name }];
  });
  return { ...(named.length > 0 && { flags: named }), operands: sources, ...(gaps.length > 0 && { gaps }) };
}
