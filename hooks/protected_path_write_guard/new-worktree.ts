import { checkoutAround, clockStepMs, pathSet, statsOf } from "wazir-hooks";
import { emptyBaseline, loadBaseline, saveBaseline } from "./baseline.ts";
import { addMark } from "./calls.ts";
import { changeGlobs } from "./check.ts";
import { takeFromCommit } from "./git-versions.ts";
import { historySince, NAMES } from "./history.ts";
import type { PathGuardContext } from "./rules.ts";

/**
 * A worktree that a call added had no check before the call. So its baseline is the commit that it started at,
 * and the next check judges all that differs.
 */
export function startIfNew(hook: PathGuardContext, callStart: number): void {
  // Git writes this file once. A worktree that was only moved here may hold the user's edits.
  const added = statsOf(`${checkoutAround(hook.project.worktree)?.gitDir}/commondir`)?.ctimeMs ?? 0;
  if (added + clockStepMs(added) < callStart) return;
  hook.versions.store().locked(() => {
    if (loadBaseline(hook)) return;
    const baseline = emptyBaseline();
    changeGlobs(hook, baseline);
    const mark = { time: callStart, run: hook.run.id, reflog: 0 };
    const history = historySince(hook, baseline.reflog ?? "", mark);
    const start = history.log?.[0]?.to ?? "HEAD";
    const differing = [...history.linesOf(`diff ${NAMES} ${start}`), ...hook.versions.uncommitted()];
    const paths = differing.filter(pathSet(baseline.globs).has);
    takeFromCommit(hook, baseline, history, start, paths);
    saveBaseline(hook, baseline);
    addMark(hook, undefined, mark);
  });
}
