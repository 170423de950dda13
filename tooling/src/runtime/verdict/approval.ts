import type { Step } from "../../model/step.ts";
import { factsOf } from "../../model/triggers.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Call } from "../../model/codec.ts";
import {
  callKey,
  findApproval,
  requestApproval,
  useApproval,
  type ApprovalUse,
} from "../../state/approvals.ts";
import { storeIn } from "../../state/runs.ts";
import { clip } from "../../util/clip.ts";
import { attempt } from "../../util/errors.ts";
import { approveCommand, PHRASE } from "./approval-prompt.ts";
import { describeCall } from "../event/build.ts";
import { denies, isObjection, objectionsOf, type StepResult } from "../judging/step-result.ts";
import { joined } from "./fold.ts";
import type { CallContext } from "../call-context.ts";

/** The result without its objections, if the human has approved this call past its hook. */
export function liftApproved(context: CallContext, call: Call, result: StepResult): StepResult {
  if (!takesCode(result, call)) return result;
  const approved = attempt(
    () =>
      inherited(context, call) ??
      findApproval(context.stateDir, keyOf(context, call), () => useOf(context, call))?.hooks,
  );
  if (!approved?.includes(result.step.id)) return result;
  const outcomes = result.outcomes.filter((outcome) => !isObjection(outcome));
  return { ...result, outcomes, lifted: objectionsOf(result) };
}

/** A result in place of running a git hook that the human has overruled: a review can outlast its approval. */
export function waiveApproved(context: CallContext, call: Call, step: Step): StepResult | undefined {
  if (!step.bypassable || step.observe || factsOf(step.trigger).source !== "git") return undefined;
  const reason = `The approval for hook "${step.id}" has been used already.`;
  const result = liftApproved(context, call, { step, outcomes: [{ effect: "deny", reason }], ms: 0 });
  return result.lifted && result;
}

/** Offers a code where only the human's word is missing, and uses up an approval that lets the call through. */
export function settleApproval(
  context: CallContext,
  call: Call,
  results: StepResult[],
  verdict: Verdict,
): Verdict {
  if (context.dryRun || results.some((result) => denies(result) && !takesCode(result, call))) {
    return verdict;
  }
  const lifted = results.filter((result) => result.lifted);
  const waiting = results.filter((result) => takesCode(result, call));
  if (waiting.length > 0) {
    // One code answers them all, so the human is shown them all.
    const reasons = joined(waiting.flatMap(objectionsOf).map(({ reason }) => reason));
    const offer = offerCode(context, call, [...lifted, ...waiting]);
    return { ...verdict, decision: "deny", reason: `${reasons}\n${offer}` };
  }
  if (lifted.length === 0 || useUp(context, call, lifted)) return verdict;
  return {
    decision: "deny",
    reason: joined(lifted.flatMap((result) => result.lifted ?? []).map(({ reason }) => reason)),
  };
}

/** Whether a result objects, and only in ways that an approval code can answer. */
function takesCode(result: StepResult, call: Call): boolean {
  if (denies(result)) return result.step.bypassable === true;
  return objectionsOf(result).length > 0 && !call.effects.includes("ask");
}

function keyOf({ run }: CallContext, { raw, facts, subject, cwd = "" }: Call): string {
  // The shell line alone, not its description, which a model words anew each time.
  const what = subject ?? facts.shell ?? facts.prompt ?? JSON.stringify(facts.input ?? {});
  return callKey(run.id, raw.event, cwd, facts.tool?.name ?? "", what);
}

const useOf = ({ packageDir }: CallContext, { raw }: Call): ApprovalUse => ({
  payload: callKey(JSON.stringify(raw.payload)),
  by: packageDir,
});

function offerCode(context: CallContext, call: Call, results: StepResult[]): string {
  const inConversation =
    !context.terminal && results.every(({ step }) => factsOf(step.trigger).source === "agent");
  const code = attempt(() =>
    requestApproval(context.stateDir, {
      call: keyOf(context, call),
      runId: inConversation ? context.run.id : undefined,
      hooks: results.map(({ step }) => step.id),
      layers: Object.fromEntries(results.map(({ step }) => [step.id, step.layer])),
      what: clip(describeCall(call), 400) || call.raw.event,
    }),
  );
  if (!code) return "Only the human can allow this, but Wazir cannot save an approval code.";
  return (
    `Only the human can allow this: they send the prompt ${PHRASE} ${code} or run ${approveCommand(context, code)}, ` +
    "within five minutes. Ask them, then repeat the very same call."
  );
}

function useUp(context: CallContext, call: Call, lifted: StepResult[]): boolean {
  if (inherited(context, call)) return true;
  if (!useApproval(context.stateDir, keyOf(context, call), useOf(context, call))) return false;
  const id = call.facts.tool?.id;
  const hooks = lifted.map(({ step }) => step.id);
  if (id) attempt(() => storeIn(context.run.dir, "wazir").set(`approved ${id}`, hooks));
  return true;
}

/** A host may fire a second event for a part of a call that has just used up its approval. */
function inherited({ run }: CallContext, call: Call): string[] | undefined {
  const parent = call.facts.tool?.parentId;
  return parent ? storeIn(run.dir, "wazir").get(`approved ${parent}`) : undefined;
}
