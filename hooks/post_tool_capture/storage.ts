import { closeSync, openSync, readdirSync, readSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, type Run } from "wazir-hooks";
import { CAPTURES } from "../shared/routes.ts";

export interface Limits {
  max_file_mb: number;
  max_run_mb: number;
}

const MB = 1024 * 1024;
const GAP = "\n[... Wazir left out the middle of this output ...]\n";
/** The most that is read of a file in which the host saved an output. */
const MAX_READ_BYTES = 32 * MB;

/** Saves an output, without its middle if it is over the limit. True if it is saved whole. */
export function saveCapture(run: Run, path: string, text: string, limits: Limits): boolean {
  const bytes = Buffer.from(text);
  const limit = Math.min(limits.max_file_mb, limits.max_run_mb) * MB;
  const half = Math.floor((limit - GAP.length) / 2);
  const whole = bytes.length <= limit;
  run.write(path, whole ? text : joinEnds(bytes.subarray(0, half), bytes.subarray(-half)));
  attempt(() => removeOldest(join(run.dir, CAPTURES), path, limits.max_run_mb * MB));
  return whole;
}

export function readSavedOutput(file: string): { text: string; whole: boolean } {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error(`${file} is not a file`);
  if (stats.size <= MAX_READ_BYTES) return { text: readAt(file, 0, stats.size).toString(), whole: true };
  const half = MAX_READ_BYTES / 2;
  return { text: joinEnds(readAt(file, 0, half), readAt(file, stats.size - half, half)), whole: false };
}

function readAt(file: string, position: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  const descriptor = openSync(file, "r");
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

/** Cuts at line ends, so that half a secret cannot slip past redaction. */
function joinEnds(head: Buffer, tail: Buffer): string {
  const headEnd = head.lastIndexOf("\n");
  return (
    head.toString("utf8", 0, headEnd < 0 ? head.length : headEnd) +
    GAP +
    tail.toString("utf8", tail.indexOf("\n") + 1)
  );
}

function removeOldest(folder: string, newest: string, limit: number): void {
  // A capture's name starts with its time; a draft that another process is writing ends otherwise.
  const names = readdirSync(folder).filter((name) => name.endsWith(".log"));
  const others = names
    .sort()
    .reverse()
    .map((name) => join(folder, name))
    .filter((file) => file !== newest);
  let total = sizeOf(newest);
  for (const file of others) {
    total += sizeOf(file);
    if (total > limit) rmSync(file, { force: true });
  }
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
