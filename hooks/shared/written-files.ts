import { statSync } from "node:fs";
import { attempt, type Event, type FileAccess, type FileWrite } from "wazir-hooks";

/** A file tool that fails has changed nothing, but a shell line may have written before it failed. */
export function wroteNothing({ failed, shell }: Pick<Event, "failed" | "shell">): boolean {
  return failed === true && shell === undefined;
}

/** Of these accesses, each regular file that is on disk now and whose text is changed, once. */
export function changedFiles(accesses: (FileAccess & Partial<FileWrite>)[]): FileAccess[] {
  const changed = accesses.filter(({ action }) => action !== "delete" && action !== "chmod");
  const distinct = new Map(changed.map((file) => [file.absolute, file]));
  return [...distinct.values()].filter(isFile);
}

export function isFile({ absolute }: FileAccess): boolean {
  return attempt(() => statSync(absolute, { throwIfNoEntry: false })?.isFile()) === true;
}
