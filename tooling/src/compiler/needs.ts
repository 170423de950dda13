import { usesFiles } from "../model/files-placeholder.ts";
import type { EventNeed, Host } from "../model/host.ts";
import { timeNeeded } from "../model/plan.ts";
import type { Step } from "../model/step.ts";
import { isStop, mayFailClosed, type Effect, type Trigger } from "../model/triggers.ts";
import { canDeny, uses, watches } from "./bindings.ts";
import type { BoundStep } from "./steps.ts";
import { supportFor } from "./targets.ts";

/** A longer timeout overflows a JavaScript timer, which then fires at once. */
const LONGEST_MS = 2_000_000_000;
/** The dispatcher keeps its own deadline, so a host's timeout need not change with the hooks. */
const USUAL_MS = 3_600_000;

/** Whether a step looks at the files that were written during the turn. A user's own module may. */
export function needsTurnWrites({ trigger, match, handler }: Step, isOwnModule: boolean): boolean {
  if (trigger !== "stop") return false;
  return !!match.writes || isOwnModule || (handler.kind === "run" && usesFiles(handler.command));
}

function lacks(host: Host, trigger: Trigger, effect: Effect): boolean {
  return !supportFor(host, trigger)?.effects.includes(effect);
}

function defersContext(host: Host, { step, binding }: BoundStep): boolean {
  if (step.background && step.handler.kind === "script") return !lacks(host, binding.trigger, "context");
  if (uses(binding, "context") && lacks(host, binding.trigger, "context")) return true;
  const { deferred = [] } = supportFor(host, binding.trigger) ?? {};
  return deferred.some((effect) => (effect === "deny" ? canDeny(binding) : uses(binding, effect)));
}

/** Blocked stops are counted per turn, and an approval code is answered by a prompt. */
function needsPrompts(host: Host, { step, binding }: BoundStep): boolean {
  if (step.bypassable || (isStop(step.trigger) && canDeny(binding))) return true;
  if (!lacks(host, step.trigger, "ask")) return false;
  // A shell line that cannot be parsed turns a denial into a question.
  const mayDoubt = step.trigger === "pre_tool" && canDeny(binding) && watches(host, binding, "shell");
  return mayDoubt || uses(binding, "ask");
}

/** Self-protection alone does not make an entry fail closed. */
export function blocks({ failureMode, observe, trigger, handler }: Step): boolean {
  return failureMode === "block" && !observe && mayFailClosed(trigger) && handler.kind !== "self_protection";
}

/** How long the host is to wait for these steps, as far as it will at this event. */
export function timeoutAt({ capabilities }: Host, event: string, steps: Step[] = []): number {
  const supports = Object.values(capabilities.triggers).filter(({ events }) => events.includes(event));
  const wanted = timeNeeded(steps) > USUAL_MS ? LONGEST_MS : USUAL_MS;
  return Math.min(wanted, ...supports.map(({ maxTimeoutMs }) => maxTimeoutMs ?? Infinity));
}

/** What these steps, and the dispatcher on their behalf, need from each of a host's events. */
export function eventNeeds(
  host: Host,
  steps: BoundStep[],
  tracksWrites: boolean,
  ownEvents: string[],
): EventNeed[] {
  const { events, triggers, contextCarriers, noticeCarriers } = host.capabilities;
  // An event without steps is for the dispatcher's own bookkeeping.
  const stepsAt = new Map<string, Step[]>();
  function demand(names: string[] = [], ...step: Step[]): void {
    for (const name of names) {
      const due = stepsAt.get(name) ?? [];
      due.push(...step);
      stepsAt.set(name, due);
    }
  }

  for (const bound of steps) {
    demand(supportFor(host, bound.step.trigger)?.events, bound.step);
    if (defersContext(host, bound)) demand(contextCarriers);
  }
  if (tracksWrites) demand(triggers.post_tool?.events);
  const watchesPrompts = tracksWrites || steps.some((bound) => needsPrompts(host, bound));
  if (steps.length > 0) demand(noticeCarriers);
  if (watchesPrompts) demand(triggers.prompt_submit?.events);
  demand(ownEvents);

  return events.flatMap((event) => {
    const due = stepsAt.get(event);
    return due ? { event, timeoutMs: timeoutAt(host, event, due), failClosed: due.some(blocks) } : [];
  });
}
