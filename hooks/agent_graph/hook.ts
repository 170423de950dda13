import { clip, defineHook, type Event, type JsonObject, type Run } from "wazir-hooks";
import type { AgentEntry } from "./entries.ts";

const TASK_LENGTH = 400;

export default defineHook(["subagent_start", "subagent_stop", "pre_tool", "post_tool"], (event, hook) => {
  switch (event.trigger) {
    case "post_tool":
      return hook.recordCall(callFields(event));
    case "pre_tool":
      return recordDelegation(event, hook.run);
    case "subagent_start":
      return recordAgent("start", event, hook.run);
    case "subagent_stop":
      return recordAgent("end", event, hook.run);
  }
});

function recordDelegation({ tool, agent, task }: Event, run: Run): void {
  if (!task) return;
  const prompt = clip(task.prompt, TASK_LENGTH);
  run.append({ type: "delegation", id: tool?.id, agent: agent?.id, role: task.type, task: prompt });
}

function recordAgent(phase: AgentEntry["phase"], { agent = {}, task }: Event, run: Run): void {
  const prompt = task && clip(task.prompt, TASK_LENGTH);
  run.append({ type: "agent", phase, id: agent.id, role: agent.type, parent: agent.parentId, task: prompt });
}

function callFields({ task, shell, raw, input = {} }: Event): JsonObject {
  if (task) return { started: agentIdIn(raw["tool_response"]) };
  const detached =
    input["run_in_background"] === true || input["is_background"] === true || input["mode"] === "async";
  return shell !== undefined && detached ? { background: true } : {};
}

/** An `agentId` or `agent_id` anywhere in a response, which may itself be JSON in a string. */
function agentIdIn(response: unknown): string | undefined {
  return /"agent_?id\\?":\\?"([\w-]+)/i.exec(JSON.stringify(response ?? ""))?.[1];
}
