import * as fs from "node:fs";
import { UserError } from "../model/diagnostic.ts";
import { attempt } from "../util/errors.ts";
import type { Lock } from "./targets.ts";

export const STICKY = 0o1000;
export const SET_GROUP = 0o2000;
const SET_USER = 0o4000;
const WRITABLE_BY_OTHERS = 0o022;

export interface Ownership {
  kind: "file" | "folder" | "link" | "other";
  uid: number;
  gid: number;
  mode: number;
}

/** A path as it was found. */
export interface FoundPath extends Ownership {
  /** Tells it from whatever may take its place. */
  id: string;
  /** A file that has another name too, perhaps outside the project. */
  hardLinked: boolean;
}

function kindOf(stats: fs.BigIntStats): Ownership["kind"] {
  if (stats.isFile()) return "file";
  if (stats.isDirectory()) return "folder";
  return stats.isSymbolicLink() ? "link" : "other";
}

function foundIn(stats: fs.BigIntStats): FoundPath {
  const kind = kindOf(stats);
  return {
    kind,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    mode: Number(stats.mode) & 0o7777,
    id: `${stats.dev}:${stats.ino}`,
    hardLinked: kind !== "folder" && stats.nlink > 1,
  };
}

export const inspect = (path: string): FoundPath | undefined =>
  attempt(() => foundIn(fs.lstatSync(path, { bigint: true })));

/** Root's. The former owner goes on reading, and in a shared folder writing, through the group. */
export function locked({ kind, uid, gid, mode }: Ownership, lock: Lock): Ownership {
  const forGroup = uid === 0 ? 0 : (mode & 0o700) >> 3;
  const kept = kind === "folder" ? mode & SET_GROUP : 0;
  const closed = ((mode | forGroup) & 0o755) | kept;
  return { kind, uid: 0, gid, mode: lock === "shared" ? mode | forGroup | STICKY : closed };
}

export function isLocked({ kind, uid, mode }: Ownership, lock: Lock): boolean {
  if (uid !== 0) return false;
  // A link's own mode means nothing.
  if (kind === "link" || (mode & WRITABLE_BY_OTHERS) === 0) return true;
  return lock === "shared" && (mode & STICKY) !== 0;
}

/** Changes the very thing that was found, through no link, or throws. */
export function setOwnership(path: string, found: FoundPath, { uid, gid, mode }: Ownership): void {
  const expectSame = (now: FoundPath | undefined): void => {
    if (now?.id !== found.id || now.hardLinked) throw new UserError(`${path} changed meanwhile; try again`);
  };
  if (found.kind === "link") {
    expectSame(inspect(path));
    fs.lchownSync(path, uid, gid);
  } else {
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    const handle = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    try {
      expectSame(foundIn(fs.fstatSync(handle, { bigint: true })));
      // While it is root's, so that its owner has no moment to change the mode back.
      if (uid !== 0) fs.fchmodSync(handle, mode & ~(SET_USER | SET_GROUP));
      fs.fchownSync(handle, uid, gid);
      fs.fchmodSync(handle, mode);
    } finally {
      fs.closeSync(handle);
    }
  }
  const now = inspect(path);
  expectSame(now);
  if (now?.uid !== uid) throw new UserError(`the file system of ${path} keeps no owners`);
}
