import { lstatSync } from "node:fs";
import { attempt } from "./errors.ts";
import { onDisk } from "./file-names.ts";
import type { FileStats } from "./file-types.ts";

/** A file system's clock moves in steps: of a few milliseconds, or on older ones of up to two seconds. */
export const clockStepMs = (timeMs: number): number => (timeMs % 1000 === 0 ? 2000 : 10);

const OR_NOTHING = { throwIfNoEntry: false };

/** Of the path itself, not of a symlink's target. Nothing if it cannot be reached. */
export function statsOf(path: string): FileStats | undefined {
  return attempt(() => lstatSync(onDisk(path), OR_NOTHING));
}

/** Changes whenever the file does. Unlike the modification time, the change time cannot be set back. */
export function stampOf(stats: FileStats | undefined): string {
  return stats ? `${stats.ctimeMs} ${stats.size}` : "none";
}

/** A stamp to remember. It fits no file if this one is so new that it could change again under the same stamp. */
export function settledStamp(stats: FileStats | undefined): string {
  return stats && Math.abs(Date.now() - stats.ctimeMs) <= clockStepMs(stats.ctimeMs) ? "" : stampOf(stats);
}
