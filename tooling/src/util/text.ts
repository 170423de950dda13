import { readFileSync } from "node:fs";

/** A text file as people save it: without its BOM, and with `\n` line ends. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
}
