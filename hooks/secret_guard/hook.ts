import {
  defineHook,
  deny,
  type FileAccess,
  findSecret,
  type HookContext,
  isWithin,
  pathSet,
  redact,
} from "wazir-hooks";
import { MAY_BE_SECRET, secretKind } from "./files.ts";
import { filesSearched, printsFrom } from "./search.ts";

interface Options {
  paths: string[];
  except: string[];
}

export default defineHook("pre_tool", (event, { options }: HookContext<Options>) => {
  const { reads, writes, commands, root } = event;
  const isListed = matcher(options.paths);
  const isExcepted = matcher(options.except);
  const kindOf = (file: FileAccess): string | undefined => {
    const kind = secretKind(file) ?? (isListed(file) ? "a secret file" : undefined);
    return kind && !isExcepted(file) ? kind : undefined;
  };

  for (const file of reads) {
    const kind = !file.quiet && kindOf(file);
    if (!kind) continue;
    return deny(
      `secret file: ${redact(file.alias ?? file.path)} is ${kind}\n` +
        "Do not read it. Use a template such as .env.example, or ask the user for what you need to know.",
    );
  }
  for (const [index, command] of commands.entries()) {
    for (const absolute of filesSearched(command)) {
      if (options.paths.length === 0 && !MAY_BE_SECRET.test(absolute.slice(absolute.lastIndexOf("/"))))
        continue;
      const file = { absolute, path: isWithin(absolute, root) ? absolute.slice(root.length + 1) : absolute };
      const kind = kindOf(file);
      if (!kind || !printsFrom(command, commands.slice(index + 1), file)) continue;
      return deny(
        `secret file: ${redact(file.path)} is ${kind}\n` +
          "This search would print a line of it. Exclude that file, or search only the folders that hold code.",
      );
    }
  }
  for (const file of writes) {
    const format = file.content && findSecret(file.content);
    if (!format || isExcepted(file)) continue;
    return deny(
      `secret in text: ${format} in ${redact(file.path)}\n` +
        "Write a placeholder, or have the code read the value from an environment variable.",
    );
  }
  return undefined;
});

/** By the file's own name: a folder is not listed because a listed file lies in it. */
function matcher(globs: string[]): (file: FileAccess) => boolean {
  const set = globs.length > 0 ? pathSet(globs) : undefined;
  return (file) => set?.find({ ...file, tree: false }) !== undefined;
}
