import { type Agent, clip, defineHook, deny, type HookContext, type OutcomeOf } from "wazir-hooks";
import { isBlockedWithoutReason } from "./blocked.ts";
import { callsOf, mayRunTests } from "./calls.ts";
import { hasJsonBlock } from "./json-block.ts";
import { testClaim } from "./test-claim.ts";

interface Options {
  require_json: boolean | string[];
  json_keys: string[];
}

type Hook = HookContext<Options>;

export default defineHook(["subagent_stop", "subagent_start", "post_tool"], (event, hook: Hook) => {
  if (event.trigger === "post_tool") return hook.recordCall();
  const { agent = {}, message } = event;
  if (event.trigger === "subagent_start") return noteStart(agent, hook);
  return message ? judge(message, agent, hook) : undefined;
});

const nameOf = (agent: Agent): string => agent.id ?? agent.type ?? "";
const startKey = (agent: Agent): string => `started ${nameOf(agent)}`;

/** Only the first start counts: a subagent that is resumed may speak of tests that it ran before. */
function noteStart(agent: Agent, { state }: Hook): void {
  state.run.update<string>(startKey(agent), (first) => first ?? new Date().toISOString());
}

function judge(report: string, agent: Agent, hook: Hook): OutcomeOf<"deny"> | undefined {
  const faults = [
    missingJson(report, agent, hook.options),
    unprovenClaim(report, agent, hook),
    missingReason(report),
  ].filter(Boolean);
  if (faults.length === 0 || !hook.state.run.once(`blocked ${nameOf(agent)}`)) return undefined;
  return deny(`incomplete report: ${faults.join("\n")}\nThen give your whole report again.`);
}

function missingJson(report: string, { type = "" }: Agent, options: Options): string | undefined {
  const { require_json: required, json_keys: keys } = options;
  const needed = Array.isArray(required) ? required.includes(type) : required || keys.length > 0;
  if (!needed || hasJsonBlock(report, keys)) return undefined;
  const shape = keys.length > 0 ? ` with the keys ${keys.join(", ")}` : "";
  return `The report has no valid JSON block${shape}. End it with one.`;
}

function unprovenClaim(report: string, agent: Agent, { run, state }: Hook): string | undefined {
  const claim = testClaim(report);
  if (!claim || callsOf(run, agent.id, state.run.get(startKey(agent))).some(mayRunTests)) return undefined;
  return `It says "${clip(claim, 200)}", but no tool call of yours ran tests. Run them, or say that you did not.`;
}

function missingReason(report: string): string | undefined {
  if (!isBlockedWithoutReason(report)) return undefined;
  return "It says BLOCKED without a reason. Say what blocks you, and what would help.";
}
