import { type FileAccess, type HookContext, nameWithin, pathSet, redact } from "wazir-hooks";
import { isSecretFile, secretKind } from "../shared/secret-files.ts";

export interface Options {
  paths: string[];
  except: string[];
}

export type SecretContext = HookContext<Options>;

/** The built-in list of secret files, as the options change it. */
export interface SecretList {
  /** The first line of a reason, if the file is on the list. */
  describe(file: FileAccess): string | undefined;
  /** The same by absolute path, and quick enough for a whole folder. */
  describePath(root: string, absolute: string): string | undefined;
  isExcepted(file: FileAccess): boolean;
}

/** `shown` is how a reason gives a path. */
export function secretList({ paths, except }: Options, shown = redact): SecretList {
  const [isAdded, isExcepted] = [matcher(paths), matcher(except)];

  function describe(file: FileAccess): string | undefined {
    const kind = secretKind(file) ?? (isAdded(file) ? "a secret file" : undefined);
    return kind && !isExcepted(file)
      ? `secret file: ${shown(file.alias ?? file.path)} is ${kind}`
      : undefined;
  }

  function describePath(root: string, absolute: string): string | undefined {
    if (paths.length === 0 && !isSecretFile(absolute)) return undefined;
    return describe({ absolute, path: nameWithin(root, absolute) ?? absolute });
  }
  return { describe, describePath, isExcepted };
}

/** By the file's own name: a folder is not listed because a listed file is in it. */
function matcher(globs: string[]): (file: FileAccess) => boolean {
  const set = globs.length > 0 ? pathSet(globs) : undefined;
  return (file) => set?.find({ ...file, tree: false }) !== undefined;
}
