import { printable } from "../util/terminal.ts";

/** A generated JSON file. The controls that JSON lets through are escaped too, for whoever prints it. */
export function jsonText(value: unknown): string {
  return `${printable(JSON.stringify(value, null, 2))}\n`;
}
