import { existsSync, readFileSync, rmSync, statSync, unlinkSync } from "node:fs";
import { elapsedMs, sleep } from "../util/clock.ts";
import { attempt, codeOf } from "../util/errors.ts";
import { createPrivateFile } from "../util/private-files.ts";
import { isAlive } from "../util/process.ts";

const WAIT_MS = 4000;
const HOLD_MS = 30_000;
/** A lock is made and then given its owner's pid; one that stays empty was left by a crash. */
const EMPTY_MS = 2000;

/** Does short work while no other process does work under the same lock file. */
export function withLock<T>(file: string, work: () => T): T {
  const giveUpAt = elapsedMs() + WAIT_MS;
  while (!tryLock(file, HOLD_MS)) {
    if (elapsedMs() > giveUpAt) throw new Error(`another process holds ${file}`);
    sleep(1 + Math.random() * 8);
  }
  try {
    return work();
  } finally {
    unlock(file);
  }
}

/** Takes the lock unless a living process has held it for less than `holdMs`. */
export function tryLock(file: string, holdMs: number): boolean {
  if (create(file)) return true;
  if (!isAbandoned(file, holdMs)) return false;

  // Only one process may clear it, or the second would clear the first one's new lock.
  const clearing = `${file}.clearing`;
  if (!create(clearing)) {
    if (isAbandoned(clearing, EMPTY_MS)) unlock(clearing);
    return false;
  }
  if (isAbandoned(file, holdMs)) rmSync(file, { force: true, recursive: true });
  unlock(clearing);
  return create(file);
}

export const isHeld = (file: string, holdMs: number): boolean =>
  existsSync(file) && !isAbandoned(file, holdMs);

export function unlock(file: string): void {
  attempt(() => unlinkSync(file));
}

function create(file: string): boolean {
  try {
    return createPrivateFile(file, String(process.pid));
  } catch (error) {
    // A full disk leaves it empty, and the next call would wait for it.
    if (codeOf(error) === "ENOSPC" && attempt(() => statSync(file).size) === 0) unlock(file);
    throw error;
  }
}

function isAbandoned(file: string, holdMs: number): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return false;
  const age = Date.now() - stats.mtimeMs;
  const readOwner = (): number => Number(attempt(() => readFileSync(file, "utf8")));
  const owner = readOwner();
  if (!(owner > 0)) return age > EMPTY_MS;
  // An owner that let go and exited just now is dead too, but the lock is then no longer its own.
  return age > holdMs || (!isAlive(owner) && readOwner() === owner);
}
