import type { EventNeed, Host } from "../model/host.ts";
import type { Step, ToolSelector } from "../model/plan.ts";
import { factsOf, hasToolCall, isStop, type Effect, type Trigger } from "../model/triggers.ts";
import { canDeny, uses, watchedTools, watches } from "./bindings.ts";
import { RULE_TIMEOUT_MS, type BoundStep } from "./steps.ts";
import { supportFor } from "./targets.ts";

/** Time for starting Node and answering, on top of what the hooks may take. */
const MARGIN_MS = 5000;
/** A longer timeout overflows a JavaScript timer, which then fires at once. */
const LONGEST_MS = 2_000_000_000;
const WRITING_TOOLS: ToolSelector[] = [{ kind: "shell" }, { kind: "write" }];

/** One reason to be called at a host event. Without a step, it is the dispatcher's own bookkeeping. */
interface Demand {
  tools?: ToolSelector[];
  step?: Step;
}

export function needsTurnWrites({ trigger, match, handler }: Step, isOwnModule: boolean): boolean {
  if (trigger !== "stop") return false;
  return !!match.writes || isOwnModule || (handler.kind === "run" && handler.command.includes("{files}"));
}

function lacks(host: Host, trigger: Trigger, effect: Effect): boolean {
  return !supportFor(host, trigger)?.effects.includes(effect);
}

function defersContext(host: Host, { binding }: BoundStep): boolean {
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

function timeOf(demands: Demand[]): number {
  let rules = 0;
  let others = 0;
  for (const { step } of demands) {
    if (step?.background) continue;
    const hasOwnTime = step && ["run", "script", "module"].includes(step.handler.kind);
    if (hasOwnTime) others += step.timeoutMs;
    else rules = Math.max(rules, step?.timeoutMs ?? RULE_TIMEOUT_MS);
  }
  return rules + others + MARGIN_MS;
}

function toolsOf(demands: Demand[]): ToolSelector[] | undefined {
  const tools = new Map<string, ToolSelector>();
  for (const demand of demands) {
    if (!demand.tools) return undefined;
    for (const tool of demand.tools) tools.set("kind" in tool ? tool.kind : JSON.stringify(tool), tool);
  }
  return [...tools.values()];
}

/** A stop that fails closed would loop for as long as the dispatcher is missing. */
function closes({ step }: Demand): boolean {
  return step?.failureMode === "block" && factsOf(step.trigger).gate === true && !isStop(step.trigger);
}

/** What these steps, and the dispatcher on their behalf, need from each of a host's events. */
export function eventNeeds(
  host: Host,
  steps: BoundStep[],
  tracksWrites: boolean,
  awaitsCodes: boolean,
): EventNeed[] {
  const { events, triggers, contextCarriers } = host.capabilities;
  const demands = new Map<string, Demand[]>(events.map((event) => [event, []]));
  const demand = (names: string[] | undefined, item: Demand): void => {
    for (const name of names ?? []) demands.get(name)?.push(item);
  };

  const ofTools = Object.entries(triggers).flatMap(([t, { events }]) =>
    hasToolCall(t as Trigger) ? events : [],
  );
  for (const bound of steps) {
    const tools = watchedTools(host, bound.binding);
    demand(supportFor(host, bound.step.trigger)?.events, { tools, step: bound.step });
    if (!defersContext(host, bound)) continue;
    for (const event of contextCarriers)
      demand([event], { tools: ofTools.includes(event) ? tools : undefined });
  }
  if (tracksWrites) demand(triggers.post_tool?.events, { tools: WRITING_TOOLS });
  if (tracksWrites || awaitsCodes || steps.some((bound) => needsPrompts(host, bound)))
    demand(triggers.prompt_submit?.events, {});

  const capOf = (event: string): number =>
    Math.min(...Object.values(triggers).map((t) => (t.events.includes(event) && t.maxTimeoutMs) || Infinity));
  return [...demands]
    .filter(([, list]) => list.length > 0)
    .map(([event, list]) => ({
      event,
      tools: toolsOf(list),
      timeoutMs: Math.min(timeOf(list), capOf(event), LONGEST_MS),
      failClosed: list.some(closes),
    }));
}
