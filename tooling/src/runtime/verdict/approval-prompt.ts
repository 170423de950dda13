import { approve } from "../../state/approvals.ts";
import { attempt } from "../../util/errors.ts";
import type { Occurrence } from "../event/occurrence.ts";
import type { Session } from "../session.ts";

export const PHRASE = "APPROVE BYPASS";

/** Acts on a human's prompt that is exactly the approval phrase, and returns what to tell the model. */
export function answerApproval(
  { stateDir, run }: Session,
  { wire, call, decoded }: Occurrence,
): string | undefined {
  const text = (decoded.facts.prompt ?? "").trim();
  const code = text.startsWith(`${PHRASE} `) ? text.slice(PHRASE.length + 1) : undefined;
  if (code === undefined || /\s/.test(code)) return undefined;
  if (wire.mayBeReplay?.(call)) {
    return `Wazir cannot tell that a human typed this, so it approves nothing. The human can run \`wazir approve ${code}\`.`;
  }
  const approval = attempt(() => approve(stateDir, code, run.id));
  return approval
    ? `The human has approved this call, once: ${approval.what}\nRepeat it exactly as before.`
    : `Wazir knows no open approval code ${code} in this run. Repeat the call to get a new one.`;
}
