import { wires } from "../hosts/wires.ts";
import type { Plan, Step, ToolSelector } from "../model/plan.ts";
import type { Invocation, Wire } from "../model/wire.ts";

/** The host that is really calling, if it came through another host's entry. */
export function guestCalling(host: string, call: Invocation): Wire | undefined {
  const all = Object.values(wires).map((wire) => wire());
  return all.find(({ guest }) => guest?.of === host && guest.recognises(call));
}

/** The plan with each tool name of the host that it was made for turned into that tool's kind. */
export function planForGuest(plan: Plan, { guest }: Wire): Plan {
  function asKind(selector: ToolSelector): ToolSelector {
    const kind = "name" in selector ? guest?.hostTools[selector.name]?.kind : undefined;
    return kind && kind !== "other" ? { kind } : selector;
  }
  const widened = (step: Step): Step => ({
    ...step,
    match: { ...step.match, tool: step.match.tool?.map(asKind) },
  });
  return { ...plan, steps: plan.steps.map(widened) };
}
