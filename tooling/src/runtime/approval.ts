import { factsOf } from "../model/triggers.ts";
import type { Outcome, Verdict } from "../model/verdict.ts";
import { approve, callKey, findApproval, requestApproval, useApproval } from "../state/approvals.ts";
import { storeIn } from "../state/runs.ts";
import { clip } from "../util/clip.ts";
import { attempt } from "../util/errors.ts";
import { describeCall, type Occurrence } from "./event.ts";
import { isObjection, type Finding } from "./finding.ts";
import type { Session } from "./session.ts";

const PHRASE = "APPROVE BYPASS";

/** The human's say on one call: approvals already given, and codes for asking. */
export interface Approvals {
  /** The finding without its objection, if the human has approved that. */
  lift(finding: Finding): Finding;
  /** The verdict, after using up an approval or offering a code. */
  conclude(verdict: Verdict, findings: Finding[]): Verdict;
}

export function approvalsFor(session: Session, { call, decoded }: Occurrence): Approvals {
  const { stateDir, run } = session;
  const { facts, effects, cwd = "" } = decoded;
  const passed = (id: string): string => `approved call ${id}`;

  // The shell line alone, not its description, which a model words anew each time.
  const subject = (): string =>
    decoded.subject ?? facts.shell ?? facts.prompt ?? JSON.stringify(facts.input ?? {});
  const key = (): string => callKey(run.id, call.event, cwd, facts.tool?.name ?? "", subject());

  const needsCode = ({ step }: Finding, outcome: Outcome): boolean =>
    outcome.effect === "ask"
      ? !effects.includes("ask")
      : outcome.effect === "deny" && step.bypassable === true;

  // A host may fire a second event for a part of the call that has just used up its approval.
  const inherited = (): string[] | undefined =>
    facts.tool?.parentId ? storeIn(run.dir, "wazir").get(passed(facts.tool.parentId)) : undefined;

  const lifted = new Map<string, string>();

  function lift(finding: Finding): Finding {
    const objections = finding.outcomes.filter(isObjection);
    if (objections.length === 0 || !objections.every((outcome) => needsCode(finding, outcome)))
      return finding;
    const approved = attempt(() => inherited() ?? findApproval(stateDir, key())?.hooks);
    if (!approved?.includes(finding.step.id)) return finding;
    lifted.set(finding.step.id, objections.map(({ reason }) => reason).join("\n"));
    return {
      ...finding,
      approved: true,
      outcomes: finding.outcomes.filter((outcome) => !isObjection(outcome)),
    };
  }

  function useUp(verdict: Verdict): Verdict {
    if (lifted.size === 0 || inherited()) return verdict;
    if (!useApproval(stateDir, key())) return { decision: "deny", reason: [...lifted.values()].join("\n\n") };
    const id = facts.tool?.id;
    if (id) attempt(() => storeIn(run.dir, "wazir").set(passed(id), [...lifted.keys()]));
    return verdict;
  }

  function offerCode(verdict: Verdict, objectors: Finding[]): Verdict {
    const fromAgent =
      !session.terminal && objectors.every(({ step }) => factsOf(step.trigger).source === "agent");
    const code = attempt(() =>
      requestApproval(stateDir, {
        call: key(),
        runId: fromAgent ? run.id : undefined,
        hooks: [...lifted.keys(), ...objectors.map(({ step }) => step.id)],
        what: clip(describeCall(decoded), 400) || call.event,
      }),
    );
    const offer = code
      ? `Only the human can allow this: they send the prompt ${PHRASE} ${code} or run \`wazir approve ${code}\`, within five minutes. Ask them, then repeat the very same call.`
      : "Only the human can allow this, but Wazir cannot save an approval code.";
    return { ...verdict, decision: "deny", reason: `${verdict.reason}\n${offer}` };
  }

  function conclude(verdict: Verdict, findings: Finding[]): Verdict {
    if (session.rehearsal) return verdict;
    const objectors = findings.filter(({ outcomes }) => outcomes.some(isObjection));
    const final = objectors.some((finding) =>
      finding.outcomes.some((outcome) => outcome.effect === "deny" && !needsCode(finding, outcome)),
    );
    if (final) return verdict;
    const waiting = objectors.filter((finding) =>
      finding.outcomes.some((outcome) => needsCode(finding, outcome)),
    );
    return waiting.length > 0 ? offerCode(verdict, waiting) : useUp(verdict);
  }

  return { lift, conclude };
}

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
