import { isWithin } from "wazir-hooks";
import { accept, type Baseline, loadBaseline, saveBaseline } from "./baseline.ts";
import { type Arguments, findChanged } from "./restore.ts";
import type { PathGuardContext } from "./rules.ts";

/** `wazir accept`. Returns the files. */
export function acceptChanged(hook: PathGuardContext, args: Arguments): string[] {
  return hook.versions.store().locked(() => {
    const { baseline, paths } = findChanged(hook, args);
    keepAsTheyAre(hook, baseline, paths);
    return paths;
  });
}

/** After `wazir restore --undo`, which holds the lock. */
export function acceptUndone(hook: PathGuardContext, undone: string[]): void {
  if (!loadBaseline(hook)) return;
  // A file that has come back may stand where a folder was.
  const isUndone = (path: string): boolean => undone.some((one) => isWithin(path, one));
  const { baseline, paths } = findChanged(hook, []);
  keepAsTheyAre(hook, baseline, paths.filter(isUndone));
}

function keepAsTheyAre(hook: PathGuardContext, baseline: Baseline, paths: string[]): void {
  accept(hook, baseline, paths);
  // The next check gives them their stamps.
  for (const path of paths) baseline.stamps.set(path, "");
  saveBaseline(hook, baseline);
}
