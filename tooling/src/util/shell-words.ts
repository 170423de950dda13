/** A run of escapes, quoted parts, and characters that are neither white space nor operators. */
const WORD = /(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'\\;&|()<>])+/gs;

/** The words of a shell line as they are written, quotes included. */
export function shellWords(line: string): string[] {
  return line.match(WORD) ?? [];
}

export const replaceWords = (line: string, change: (word: string) => string): string =>
  line.replace(WORD, change);

export const unquoted = (word: string): string => word.replace(/["']/g, "");

/** The index of the word that is a line for a shell, as in `sh -c <line>`, or else -1. */
export const innerLine = (words: string[]): number =>
  words.findIndex(
    (_, i) => /^-\w*c$/.test(words[i - 1] ?? "") && /(^|\/)(ba|da|z)?sh$/.test(words[i - 2] ?? ""),
  );

/** What a shell is given for a word that is all in one pair of quotes. */
export const insideQuotes = (word: string): string => word.replace(/^(["'])(.*)\1$/s, "$2");
