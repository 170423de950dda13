import type { Subject } from "../src/verify/scenario.ts";

/** A scenario's `when`, for these hosts. */
export function onlyOn(...names: string[]): (subject: Subject) => boolean {
  return ({ host }) => names.includes(host.name);
}
