/** A file or a symlink as it was at one time. */
export interface FileVersion {
  /** Git's id for its bytes. If they were not kept, the file's stamp. */
  id: string;
  /** Its type and permissions. */
  mode: number;
  size: number;
  /** Where its bytes are; nowhere if they could not be kept. `checkout` is git's copy, through git's filters. */
  source?: "copy" | "git" | "checkout";
  /** While the file has this stamp, it is this version. */
  stamp?: string;
}

/** By path from the project root. `null`: there was no such file. */
export type FileVersions = Map<string, FileVersion | null>;

/** A checkpoint, or a copy of some files. */
export interface Snapshot {
  /** A prefix and the number: `wazir-3`, `replaced-1`. */
  name: string;
  number: number;
  /** ISO 8601. */
  time: string;
  subject: string;
  /** Files that it lacks, since they were too large or unreadable. */
  skipped: string[];
  /** Its git ref, if Wazir 0.1 made it. */
  ref?: string;
}

/** A snapshot against the files on disk. */
export interface Comparison extends Snapshot {
  /** It is a checkpoint, and not a copy of some files. */
  whole: boolean;
  /** The files that it has otherwise. */
  changed: string[];
  /** The files that it does not have. */
  added: string[];
}

export interface Restored {
  written: string[];
  removed: string[];
  /** Left as they are: the version wanted was not kept, or the one in its way cannot be. */
  failed: { path: string; cause: string }[];
  /** The name of the snapshot that holds all that was replaced or removed. */
  replaced?: string;
}

/** A hook's own versions of files. The hook remembers which they are. Paths are from the project root. */
export interface VersionStore {
  /** Does work while no other process works on this store. */
  locked<T>(work: () => T): T;
  /** Keeps these files as they are now. `others` are the versions that the hook still needs. */
  add(paths: string[], others: FileVersions): FileVersions;
  /** These files as a checkout of the commit would have them. */
  inCommit(commit: string, paths: string[]): FileVersions;
  /** The same versions, as copies that no longer rely on git, as far as the limits allow. */
  copyFromGit(versions: FileVersions): FileVersions;
  isUnchanged(path: string, version: FileVersion | null): boolean;
  /** Saves what is there, then puts versions back. Of symlinked folders, it writes only through `links`. */
  restore(versions: FileVersions, subject: string, links?: string[]): Restored;
  /** Forgets every version but these. */
  prune(versions: FileVersions): void;
}

/** Tells the files that are never saved, compared or restored, by absolute path. */
export type LeaveOut = (file: string) => boolean;

/** The snapshots of a checkout. A name may also be a checkpoint's number, or `latest`. An unknown one throws. */
export interface Snapshots {
  /** The latest first. */
  checkpoints(): Snapshot[];
  /** What restores have replaced, and what `keep` has copied. The latest first. */
  copies(): Snapshot[];
  /** Saves every file that git does not ignore, unless they equal the latest checkpoint, which it then returns. */
  checkpoint(options: { prefix: string; subject: string; keep?: number; leaveOut: LeaveOut }): Snapshot;
  compare(name: string, leaveOut: LeaveOut): Comparison;
  /** From a snapshot or a commit (none: from nothing) to the files on disk, as git prints it. */
  diff(from: { name: string } | { commit?: string }, leaveOut: LeaveOut, format: "patch" | "stat"): string;
  restore(name: string, paths: string[]): Restored;
  /** Returns what the latest restore replaced. Called again, it goes on to the restore before that. */
  undoRestore(): Restored | undefined;
}

/** Earlier versions of the project's files. They are in Wazir's state folder, never in the repository. */
export interface Versions {
  /** Copies files and folders, for `wazir checkpoint restore <name>` to bring back. */
  keep(paths: string[], subject: string): Pick<Snapshot, "name" | "skipped">;
  /** The files that are untracked or differ from `HEAD`. All hooks of a call share one `git status`. */
  uncommitted(): string[];
  /** At `prompt_submit`, notes those. */
  noteTurnStart(): void;
  /** Those files, from the project root. Nothing if they were not noted, or outside git. */
  dirtyAtTurnStart(): string[] | undefined;
  /** Where the hook may keep its own records of its `store`. Nothing in it is redacted, and it may not exist yet. */
  folder: string;
  store(): VersionStore;
  snapshots(): Snapshots;
}
