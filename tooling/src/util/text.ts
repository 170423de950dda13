import { readFileSync, statSync } from "node:fs";
import { attempt } from "./errors.ts";

/** A text file as people save it: without its BOM, and with `\n` line ends. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
}

/** The text of a regular file below this size. Never a pipe or a device: no timeout can end a read that blocks. */
export function smallText(file: string, sizeLimit = 1_000_000): string | undefined {
  return attempt(() => {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size >= sizeLimit) return undefined;
    // The files of /proc claim to be empty, and some of them block too.
    return stats.size === 0 ? "" : readFileSync(file, "utf8");
  });
}
