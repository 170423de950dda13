import { attempt, defineHook, type Event, type OutcomeOf } from "wazir-hooks";
import { routeKey } from "../shared/routes.ts";
import type { Violation } from "./baseline.ts";
import { refusalOf } from "./before.ts";
import { wouldMaskChange } from "./blame.ts";
import { addMark, shortenLog } from "./calls.ts";
import { check } from "./check.ts";
import { canWrite, canWriteUnseen, rightsOf } from "./rights.ts";
import { announce, holdStop, standingNotice } from "./messages.ts";
import { finishRestore } from "./restore.ts";
import { type PathGuardContext, protectedGlobs } from "./rules.ts";
import { enteredWorktrees, enterWorktrees } from "./worktrees.ts";

// For the commands.
export { acceptChanged, acceptUndone } from "./accept.ts";
export { restore } from "./restore.ts";

type Outcomes = OutcomeOf<"deny" | "ask" | "context" | "notice">[];

export default defineHook(
  ["pre_tool", "post_tool", "prompt_submit", "stop", "session_end"],
  (event, hook: PathGuardContext) => {
    // A wrapper command or a dry run has no call after it to check.
    const watches = !hook.dryRun && event.host !== "terminal" && protectedGlobs(hook).length > 0;
    if (event.trigger === "pre_tool") return beforeCall(event, hook, watches);
    if (!watches) return [];
    const restored = event.trigger === "post_tool" ? finishRestore(event, hook) : [];
    const look = event.trigger === "post_tool" ? afterCall : betweenTurns;
    return [...restored, ...enteredWorktrees(event, hook).flatMap((there) => look(event, there))];
  },
);

function beforeCall(event: Event, hook: PathGuardContext, watches: boolean): Outcomes {
  const refusal = refusalOf(event, hook);
  if (watches && (refusal || canWrite(event))) {
    hook.onVerdict(({ decision }) => {
      if (decision === "deny") return;
      // Only the human can get a call past a refusal.
      const begins = rightsOf(event, hook, hook.observing ? [] : refusal?.paths);
      for (const there of enterWorktrees(event, hook)) {
        // Keeps the user's latest edits, which this call could overwrite or be blamed for.
        const looksFirst = canWriteUnseen(event) || wouldMaskChange(event, there);
        const checked = looksFirst ? attempt(() => check(event, there)) : undefined;
        addMark(there, checked, { call: routeKey(event), begins });
      }
    });
  }
  return refusal ? [refusal.outcome] : [];
}

function afterCall(event: Event, hook: PathGuardContext): Outcomes {
  const checked = check(event, hook);
  const begins = event.background && canWrite(event) ? rightsOf(event, hook) : undefined;
  addMark(hook, checked, { call: routeKey(event), ends: "call", begins });
  return announce(hook, checked.news);
}

function betweenTurns(event: Event, hook: PathGuardContext): Outcomes {
  const checked = check(event, hook);
  shortenLog(hook);
  addMark(hook, checked, { ends: event.trigger === "session_end" ? "run" : "turn" });
  if (event.trigger === "session_end") return [];

  const { news, changes } = checked;
  const isOwn = ({ runs }: Violation): boolean => runs.includes(hook.run.id);
  if (event.trigger === "stop") return holdStop(hook, news, changes.filter(isOwn));
  // Their conversation may have ended before anyone heard of them.
  const others = changes.filter((change) => !isOwn(change));
  const isNew = others.length > 0 && hook.state.run.once(others.map(({ path }) => path).join("\n"));
  return [...announce(hook, news), ...(isNew ? [standingNotice(hook, others)] : [])];
}
