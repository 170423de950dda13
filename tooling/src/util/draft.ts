import { type PathLike, renameSync, rmSync } from "node:fs";

/** A file's new content, which is whole beside it and is not yet in its place. */
export interface Draft {
  /** Puts it there in one step. */
  commit(): void;
  /** Does nothing after a commit. */
  discard(): void;
}

/** Follows a file's name in the name of its draft. */
export const DRAFT_MARK = ".wazir-new-";

/**
 * The first half of an atomic write: `write` makes the draft at the path that it is given. A library for this would
 * load `crypto` and `worker_threads` on the path of a tool call. `onDisk` is for a name that may not be UTF-8.
 */
export function writeDraft(
  file: string,
  write: (draft: string) => void,
  onDisk = (path: string): PathLike => path,
): Draft {
  const draft = file + DRAFT_MARK + process.pid;
  const discard = (): void => rmSync(onDisk(draft), { force: true });
  const orDiscard = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      discard();
      throw error;
    }
  };
  orDiscard(() => write(draft));
  return { commit: () => orDiscard(() => renameSync(onDisk(draft), onDisk(file))), discard };
}
