import * as fs from "node:fs";
import { dirname, join, posix } from "node:path";
import type { OutputFile } from "../model/host.ts";
import { codeOf } from "../util/errors.ts";
import { isAlive } from "../util/process.ts";
import { folderStates } from "./drift.ts";

const PREFIX = ".wazir-staging-";

/** A hidden folder where files are written whole before any of them is put in place. */
export interface Staging {
  /** Writes the files, and returns the step that puts them in place. */
  add(files: OutputFile[]): () => void;
  remove(): void;
}

/** A folder with this process's own id was left by an earlier one that had the same. */
const isInUse = (pid: number): boolean => pid !== process.pid && isAlive(pid);

/** Clears away the staging folders of runs that were killed. */
export function removeLeftovers(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const pid = name.startsWith(PREFIX) && /^\d+$/.exec(name.slice(PREFIX.length))?.[0];
    if (pid && !isInUse(Number(pid))) fs.rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function writeAll(root: string, files: OutputFile[]): void {
  const folders = new Set(files.map(({ path }) => posix.dirname(path)));
  for (const folder of folders) fs.mkdirSync(join(root, folder), { recursive: true });
  for (const { path, text, executable } of files) {
    fs.writeFileSync(`${root}/${path}`, text, { mode: executable ? 0o777 : 0o666 });
  }
}

/** A new folder is moved whole, which takes one rename and is atomic. */
function movesOf(folder: string, files: OutputFile[]): Set<string> {
  const stateOf = folderStates(folder);
  const topmostNew = (path: string): string =>
    stateOf(posix.dirname(path)) === "missing" ? topmostNew(posix.dirname(path)) : path;
  return new Set(files.map(({ path }) => topmostNew(path)));
}

/** Opens a staging folder inside `folder`, and clears away those of runs that were killed. */
export function openStaging(folder: string): Staging {
  fs.mkdirSync(folder, { recursive: true });
  removeLeftovers(folder);
  const root = join(folder, PREFIX + process.pid);
  let batches = 0;
  return {
    add(files) {
      const batch = join(root, String(batches++));
      writeAll(batch, files);
      return () => {
        for (const path of movesOf(folder, files)) fs.renameSync(join(batch, path), join(folder, path));
      };
    },
    remove: () => fs.rmSync(root, { recursive: true, force: true }),
  };
}

/** Removes a file, and the folders above it that this leaves empty, up to `folder`. */
export function removeFile(folder: string, path: string): void {
  fs.rmSync(join(folder, path), { force: true });
  for (let above = dirname(path); above !== "."; above = dirname(above)) {
    try {
      fs.rmdirSync(join(folder, above));
    } catch (error) {
      if (codeOf(error) !== "ENOENT") return; // It holds something else.
    }
  }
}
