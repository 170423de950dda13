import type { Step } from "../model/plan.ts";
import type { Outcome } from "../model/verdict.ts";

/** What came of running one step. */
export interface Finding {
  step: Step;
  outcomes: Outcome[];
  ms: number;
  /** The cause, if the hook failed. */
  failure?: string;
  /** The human has lifted its objection. */
  approved?: boolean;
}

export type Objection = Extract<Outcome, { effect: "deny" | "ask" }>;

export function isObjection(outcome: Outcome): outcome is Objection {
  return outcome.effect === "deny" || outcome.effect === "ask";
}

export function denies({ outcomes }: Finding): boolean {
  return outcomes.some(({ effect }) => effect === "deny");
}
