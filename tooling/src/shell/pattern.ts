import type { CommandForm, CommandPattern } from "../model/command.ts";
import { type Args, programName, readArgs } from "./args.ts";
import { expandBraces } from "./braces.ts";
import { globSource } from "./glob.ts";
import { LONGEST_PATH } from "./limits.ts";

/** Plain, escaped and quoted stretches with no space between them. */
const WORD = /(?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")+/gs;
const QUOTED = /'([^']*)'|"([^"]*)"/g;
/** A pipe, `&&`, a redirect or the like, as a word of its own; or a word that ends in `;`. */
const OPERATOR = /^(\|\|?|&&?|\d?>>?|<)$|;$/;

/** Compiles a `match.command`. Its words are read as that program would read them. */
export function compileCommandPattern(text: string): CommandPattern {
  if (text.replace(WORD, "").trim()) {
    throw new Error("a quote is not closed, or a backslash ends the pattern");
  }
  const written = text.match(WORD) ?? [];
  const operator = written.find((word) => OPERATOR.test(word));
  if (operator) {
    throw new Error(`a pattern is one simple command, so "${operator}" cannot match; list each command`);
  }

  const [first, ...words] = written.map((word) => word.replace(QUOTED, "$1$2"));
  if (!first) throw new Error("the pattern is empty; start it with a program's name");
  if (/^-|[*?{=]|\[./.test(first)) {
    throw new Error(`the first word must be a program's name, without wildcards, but it is "${first}"`);
  }

  const program = programName(first);
  const plain = readArgs(program, words, { patterns: true });
  const valued = readArgs(program, words, { patterns: true, greedy: true });
  const readings = valued.operands.length === plain.operands.length ? [plain] : [plain, valued];
  return { text, program, forms: readings.map(formOf) };
}

function formOf({ flags, values, operands }: Args): CommandForm {
  return {
    flags: flags.flatMap((flag) => {
      const name = sourceOf(flag);
      return values[flag]?.map((value) => ({ name, value: sourceOf(value) })) ?? [{ name }];
    }),
    operands: operands.map(sourceOf),
  };
}

function sourceOf(glob: string): string {
  const globs = expandBraces(glob);
  // A much longer one makes a regular expression that cannot be run.
  if (globs.reduce((length, one) => length + one.length, 0) > LONGEST_PATH) {
    throw new Error(`a word is longer than ${LONGEST_PATH} characters, with its braces expanded`);
  }
  return globSource(...globs);
}
