import type { Command } from "wazir-hooks";

/** Whether a command has any of these flags. */
export function has({ flags }: Command, ...wanted: string[]): boolean {
  return wanted.some((flag) => flags.includes(flag));
}

export function valuesOf({ values }: Command, ...flags: string[]): string[] {
  return flags.flatMap((flag) => values[flag] ?? []);
}
