import { existsSync } from "node:fs";
import type { PolicyFile, Process } from "../../model/hook.ts";
import { absolutePath } from "../../util/paths.ts";
import { quoted } from "../../util/shell-quote.ts";
import { innerLine, insideQuotes, replaceWords, shellWords, unquoted } from "../../util/shell-words.ts";

interface Folders {
  root: string;
  packageDir: string;
}

/** The package's copy of a policy's file. A terminal has no such package, and takes the file itself. */
export function pathOf({ file, copy }: PolicyFile, { root, packageDir }: Folders): string {
  const copied = copy && absolutePath(packageDir, copy);
  return copied && existsSync(copied) ? copied : absolutePath(root, file);
}

/** The handler with the whole path of each policy file in its command. */
export function withPolicyFiles<Handler extends Process>(handler: Handler, folders: Folders): Handler {
  const { command, policyFiles } = handler;
  if (!policyFiles) return handler;
  const paths = new Map(Object.entries(policyFiles).map(([word, file]) => [word, pathOf(file, folders)]));
  const inLine = (line: string, spell = quoted, other = (word: string): string => word): string =>
    replaceWords(line, (word) => {
      const path = paths.get(unquoted(word));
      return path ? spell(path) : other(word);
    });
  if (typeof command !== "string") {
    const inner = innerLine(command);
    return {
      ...handler,
      command: command.map((word, i) => (i === inner ? inLine(word) : (paths.get(word) ?? word))),
    };
  }

  const words = shellWords(command);
  const inner = words[innerLine(words)];
  function inInnerLine(word: string): string {
    if (word !== inner || insideQuotes(word) === word) return word;
    // The path stands outside the line's own quotes, and is quoted for both shells.
    const quote = word.charAt(0);
    return quote + inLine(insideQuotes(word), (path) => quote + quoted(quoted(path)) + quote) + quote;
  }
  return { ...handler, command: inLine(command, quoted, inInnerLine) };
}
