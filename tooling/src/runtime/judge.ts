import type { Step } from "../model/plan.ts";
import type { Outcome } from "../model/verdict.ts";
import { liftApproved, waiveApproved } from "./approval.ts";
import { occurrenceOf, type Occurrence } from "./event.ts";
import { describeFailure, failureOutcomes } from "./failure.ts";
import { denies, isObjection, type Finding } from "./finding.ts";
import { select, type Selected } from "./select.ts";
import type { Session } from "./session.ts";
import { runStep } from "./step.ts";

export interface Judgement {
  findings: Finding[];
  /** The call as the hooks have rewritten it. */
  rewritten?: Occurrence;
}

/** Runs the steps in order. Each sees the rewrites before it, and the guards then judge the final input. */
export async function judge(session: Session, steps: Step[], original: Occurrence): Promise<Judgement> {
  const findings: Finding[] = [];
  let denied = false;
  let rewritten: Occurrence | undefined;
  let earlierGuards: Step[] = [];

  async function run(selected: Selected): Promise<Finding | undefined> {
    if (denied && selected.step.failureMode !== "capture") return undefined;
    const finding = waiveApproved(session, original, selected.step) ?? (await runStep(session, selected));
    return finding && liftApproved(session, original, finding);
  }

  function keep(finding: Finding): void {
    findings.push(finding);
    denied ||= denies(finding);
  }

  let queue = select(session, steps, original).reverse();
  for (let selected = queue.pop(); selected; selected = queue.pop()) {
    const finding = await run(selected);
    if (!finding) continue;
    const changed = await applyRewrites(session, finding, rewritten ?? original);
    keep(finding);
    if (!changed) continue;
    rewritten = changed;
    const position = steps.indexOf(finding.step);
    earlierGuards = steps.slice(0, position).filter(isGuard);
    queue = select(session, steps.slice(position + 1), changed).reverse();
  }

  for (const selected of rewritten ? select(session, earlierGuards, rewritten) : []) {
    const finding = await run(selected);
    if (finding?.outcomes.some(isObjection))
      keep({ ...finding, outcomes: finding.outcomes.filter(isObjection) });
  }
  return { findings, rewritten };
}

function isGuard({ handler, background }: Step): boolean {
  return !background && handler.kind !== "context" && handler.kind !== "context_file";
}

/** The call after a finding's rewrites. One that the host cannot make turns the finding into a failure. */
async function applyRewrites(
  session: Session,
  finding: Finding,
  before: Occurrence,
): Promise<Occurrence | undefined> {
  const rewrites = finding.outcomes.filter(
    (outcome): outcome is Outcome & { effect: "rewrite" } => outcome.effect === "rewrite",
  );
  if (rewrites.length === 0 || denies(finding)) return undefined;

  const { wire } = before;
  const changes = Object.assign({}, ...rewrites.map((rewrite) => rewrite.changes));
  const payload = before.decoded.effects.includes("rewrite")
    ? wire.rewrite?.(before.call, changes)
    : undefined;
  if (!payload) {
    const error = new Error(`${wire.name} cannot make this change to the tool's input`);
    finding.failure = describeFailure(finding.step, error);
    finding.outcomes = [
      ...finding.outcomes.filter(({ effect }) => effect !== "rewrite"),
      ...failureOutcomes(finding.step, error),
    ];
    return undefined;
  }
  const call = { ...before.call, payload };
  return occurrenceOf(session, { wire, call, decoded: wire.decode(call) });
}
