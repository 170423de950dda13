import {
  defineHook,
  deny,
  type FileAccess,
  findSecret,
  type HookContext,
  pathSet,
  redact,
} from "wazir-hooks";
import { secretKind } from "./files.ts";

interface Options {
  paths: string[];
  except: string[];
}

export default defineHook("pre_tool", ({ reads, writes }, { options }: HookContext<Options>) => {
  const isListed = matcher(options.paths);
  const isExcepted = matcher(options.except);

  for (const file of reads) {
    const kind = secretKind(file) ?? (isListed(file) ? "a secret file" : undefined);
    if (!kind || isExcepted(file)) continue;
    return deny(
      `secret file: ${redact(file.alias ?? file.path)} is ${kind}\n` +
        "Do not read it. Use a template such as .env.example, or ask the user for what you need to know.",
    );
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
