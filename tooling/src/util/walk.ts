import { readdirSync } from "node:fs";
import { attempt } from "./errors.ts";
import { nameOf, onDisk } from "./file-names.ts";
import type { FolderEntry } from "./file-types.ts";

export interface WalkEntry {
  /** From the folder that is walked, with `/`. */
  path: string;
  dirent: FolderEntry;
}

/** Folders that a tool fills, and that a search of a project's own files passes over. */
const TOOL_FOLDERS = [".git", "node_modules", ".venv", "venv", "__pycache__"];

export const isOwnFolder = ({ dirent }: WalkEntry): boolean => !TOOL_FOLDERS.includes(dirent.name);

/** A folder's entries; none if it cannot be read. */
export function entriesIn(folder: string): FolderEntry[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The same, with names that are not UTF-8 spelled out, so that they can be found again. */
export function exactEntriesIn(folder: string): FolderEntry[] {
  const entries = attempt(() => readdirSync(onDisk(folder), { withFileTypes: true, encoding: "buffer" }));
  return (entries ?? []).map((entry) => Object.assign(entry, { name: nameOf(entry.name) }));
}

/**
 * All that is below a folder, the nearest first, read only as far as the caller goes on. Symlinks are not
 * followed, and a folder is looked into only if `enters` agrees.
 */
export function* walk(
  top: string,
  enters: (folder: WalkEntry) => boolean = () => true,
  read = entriesIn,
): Generator<WalkEntry> {
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const dirent of read(`${top}/${prefix}`)) {
      const entry = { path: prefix + dirent.name, dirent };
      yield entry;
      if (dirent.isDirectory() && enters(entry)) prefixes.push(`${entry.path}/`);
    }
  }
}
