import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { attempt, type FileAccess, type FileWrite } from "wazir-hooks";

/** Of these accesses, each regular file that is on disk now and whose text is changed, once. */
export function existingFiles(accesses: (FileAccess & Partial<FileWrite>)[]): FileAccess[] {
  const changed = accesses.filter(({ action }) => action !== "delete" && action !== "chmod");
  const distinct = new Map(changed.map((file) => [file.absolute, file]));
  return [...distinct.values()].filter(({ absolute }) =>
    attempt(() => statSync(absolute, { throwIfNoEntry: false })?.isFile()),
  );
}

/** A file as an argument of a command run in the project root, which no program can take for a flag. */
export function asArgument({ path, absolute }: FileAccess, root: string): string {
  return !isAbsolute(path) && absolute === `${root}/${path}` ? `./${path}` : absolute;
}

/** A user's command takes the files at its end, unless it says where. */
export function withFiles(command: string): string {
  return command.includes("{files}") ? command : `${command.trimEnd()} {files}`;
}
