import { writeSync } from "node:fs";
import type { Answer } from "../../model/verdict.ts";
import { sleep } from "../../util/clock.ts";
import { codeOf } from "../../util/errors.ts";

/** Writes past `process.stdout`, which is slow to load and which modules may not reach. */
export function writeAnswer({ stdout, stderr = "" }: Answer): void {
  writeAll(1, stdout);
  writeAll(2, stderr);
}

/** Exits at once: no timer or exit listener that a module left behind may delay or change the answer. */
export function exitNow(code = 0): void {
  (process as unknown as { reallyExit(code: number): void }).reallyExit(code);
}

function writeAll(fd: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(fd, bytes, written);
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return;
      sleep(1);
    }
  }
}
