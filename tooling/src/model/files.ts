/** A path as a tool or a shell line names it, before symlinks and the project root are considered. */
export interface NamedPath {
  /** Absolute, or relative to the call's working folder. `..` may be left in: it is resolved on disk. */
  path: string;
  /** Everything below it is read or written too, as by `rm -r`. */
  tree?: boolean;
  /** If the last part is a symlink, the link itself is meant, as by `rm` and `mv`. */
  link?: boolean;
  /** Nothing of the text is shown but a count, a checksum or a yes or no. */
  quiet?: boolean;
  /** Of each line, only what stands before `=` is shown. */
  namesOnly?: boolean;
  /** It is read to make this copy of it. Absolute. */
  copiedTo?: string;
}

/** What a write does to the file that is on disk: overwriting one is an edit. */
export type FileChange = "create" | "edit" | "delete" | "chmod";

export interface Change {
  /** A move is a `delete` of its source and a `write` of its target. */
  action: "write" | "edit" | "delete" | "chmod";
  /** The text being added, where the call shows it. */
  content?: string;
  /** The text that an edit replaces. */
  replaces?: string;
  /** On the `delete` of a move: where the file goes. Hooks see it as an absolute path. */
  movedTo?: string;
}

/** `change` is for a caller that knows it better than the disk does, as git does. */
export type NamedWrite = NamedPath & Change & { change?: FileChange };

/** A path that a call touches, as hooks see it. */
export interface FileAccess extends Pick<NamedPath, "namesOnly" | "copiedTo"> {
  /** From the project's (or linked worktree's) root with `/`, `.` for the root; absolute if outside. */
  path: string;
  /** With symlinks resolved. */
  absolute: string;
  /** The name from the project root that the call used, where a symlink makes it differ from `path`. */
  alias?: string;
  /** Everything below it is read or written too. */
  tree?: boolean;
  /** It is read, but nothing is shown of it beyond a count, a checksum or a yes or no. */
  quiet?: boolean;
  /** It is on a file system that ignores letter case. */
  caseless?: boolean;
}

/** After a call, `change` is absent for a file that was written: the disk no longer tells whether it is new. */
export type FileWrite = FileAccess & Change & { change?: FileChange };
