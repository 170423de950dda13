import { statSync } from "node:fs";
import { attempt } from "./errors.ts";
import { checkoutAt } from "./git-folder.ts";
import { entriesIn } from "./walk.ts";

/** Tells a project's folder from another that comes to be at its path. */
export interface Identity {
  folder: string;
  inode: number;
  /** Absent where the system gives the time of the last change in its place. */
  born?: number;
  /** When it was taken. */
  time?: number;
}

export function identityOf(folder: string): Identity {
  const { ino, birthtimeMs, ctimeMs } = statSync(folder);
  return { folder, inode: ino, born: birthtimeMs === ctimeMs ? undefined : birthtimeMs, time: Date.now() };
}

export function isStillThere({ folder, inode, born, time = Infinity }: Identity): boolean {
  const now = attempt(() => identityOf(folder));
  // Inode numbers are reused, and some file systems hand out new ones at each mount.
  if (!born || !now?.born) return now?.inode === inode;
  // A checkout in which all is new, `.git` too, was made in a folder that had been emptied.
  const isOld = ({ name }: { name: string }): boolean | undefined =>
    attempt(() => statSync(`${folder}/${name}`).birthtimeMs <= time);
  return now.born === born && (!checkoutAt(folder) || entriesIn(folder).some(isOld));
}
