import type { Verdict } from "../model/verdict.ts";
import type { Decoded } from "../model/wire.ts";
import { beginTurn, isReplay, markResumed, recordWrites } from "../state/turn.ts";
import { attempt } from "../util/errors.ts";
import { answerApproval } from "./verdict/approval-prompt.ts";
import type { Occurrence } from "./event/occurrence.ts";
import type { Session } from "./session.ts";

/** The event without its prompt trigger, if the prompt is the host replaying a stop's reason. */
export function withoutReplay({ run }: Session, decoded: Decoded): Decoded {
  const { triggers, facts, inferredPrompt } = decoded;
  if (!triggers.includes("prompt_submit") || decoded.neverReplayed) return decoded;
  if (!attempt(() => isReplay(run, inferredPrompt ? undefined : (facts.prompt ?? "")))) return decoded;
  return { ...decoded, triggers: triggers.filter((trigger) => trigger !== "prompt_submit") };
}

/** Keeps the turn's books before the hooks run. Returns what the model should hear of an approval. */
export function enterTurn(session: Session, occurrence: Occurrence): string | undefined {
  const { decoded, eventFor } = occurrence;
  const { run, plan } = session;
  const { triggers, facts } = decoded;
  // A shell line that failed may still have written.
  const mayHaveWritten = triggers.includes("post_tool") && (!facts.failed || facts.shell !== undefined);
  if (plan.tracksWrites && mayHaveWritten) attempt(() => recordWrites(run, eventFor("post_tool").writes));

  if (!triggers.includes("prompt_submit") || session.terminal) return undefined;
  attempt(() => beginTurn(run));
  return answerApproval(session, occurrence);
}

/** A stop that goes through leaves no reason to be replayed. */
export function leaveTurn({ run }: Session, { triggers }: Decoded, verdict: Verdict): void {
  if (triggers.includes("stop") && verdict.decision !== "deny") attempt(() => markResumed(run, undefined));
}
