import type { Store } from "wazir-hooks";

const FINDINGS = "findings";
const MAX_FINDINGS = 5;

/** Keeps what a background check found, for the next hook that can pass it on. */
export function addFinding(store: Store, finding: string): void {
  store.update<string[]>(FINDINGS, (earlier = []) => [...earlier, finding].slice(-MAX_FINDINGS));
}

/** What the checks have found since the last time. */
export function takeFindings(store: Store): string[] {
  // Most calls find none, and need no lock.
  if (!store.get<string[]>(FINDINGS)?.length) return [];
  let taken: string[] = [];
  store.update<string[]>(FINDINGS, (findings = []) => {
    taken = findings;
    return [];
  });
  return taken;
}
