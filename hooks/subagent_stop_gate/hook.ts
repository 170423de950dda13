import { type Agent, clip, defineHook, deny, type HookContext } from "wazir-hooks";
import { callsOf, mayRunTests } from "./calls.ts";
import { isBlockedWithoutReason, jsonGap, testClaim } from "./report.ts";

interface Options {
  require_json: boolean | string[];
  json_keys: string[];
}

type Hook = HookContext<Options>;

const nameOf = (agent: Agent): string => agent.id ?? agent.type ?? "";

export default defineHook(["subagent_stop", "subagent_start", "post_tool"], (event, hook: Hook) => {
  if (event.trigger === "post_tool") return hook.recordCall();
  const { agent = {}, message } = event;
  if (event.trigger === "subagent_start") {
    // The first start: a subagent that is resumed may speak of tests that it ran before.
    return void hook.state.run.update<string>(
      `started ${nameOf(agent)}`,
      (first) => first ?? new Date().toISOString(),
    );
  }

  const faults = message ? faultsOf(message, agent, hook) : [];
  if (faults.length === 0 || !hook.state.run.once(`blocked ${nameOf(agent)}`)) return;
  return deny([`incomplete report: ${faults.join("\n")}`, "Then give your whole report again."].join("\n"));
});

function faultsOf(report: string, agent: Agent, { options, run, state }: Hook): string[] {
  const claim = testClaim(report);
  const unproven =
    claim && !callsOf(run, agent.id, state.run.get(`started ${nameOf(agent)}`)).some(mayRunTests);
  return [
    needsJson(options, agent) && jsonGap(report, options.json_keys),
    unproven &&
      `It says "${clip(claim, 200)}", but no tool call of yours ran tests. Run them, or say that you did not.`,
    isBlockedWithoutReason(report) &&
      "It says BLOCKED without a reason. Say what blocks you, and what would help.",
  ].filter((fault) => typeof fault === "string");
}

function needsJson({ require_json: required, json_keys: keys }: Options, { type = "" }: Agent): boolean {
  return Array.isArray(required) ? required.includes(type) : required || keys.length > 0;
}
