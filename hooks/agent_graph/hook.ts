import { clip, defineHook, type Event, type JsonObject } from "wazir-hooks";

const TASK_LENGTH = 400;

export default defineHook(["subagent_start", "subagent_stop", "pre_tool", "post_tool"], (event, hook) => {
  if (event.trigger === "post_tool") return hook.recordCall(callFields(event));
  const { agent, tool } = event;
  const task = event.task && clip(event.task.prompt, TASK_LENGTH);
  if (event.trigger !== "pre_tool") {
    const phase = event.trigger === "subagent_start" ? "start" : "end";
    hook.run.append({
      type: "agent",
      phase,
      id: agent?.id,
      role: agent?.type,
      parent: agent?.parentId,
      task,
    });
  } else if (event.task) {
    hook.run.append({ type: "delegation", id: tool?.id, agent: agent?.id, role: event.task.type, task });
  }
});

function callFields({ task, shell, raw, input = {} }: Event): JsonObject {
  if (task) {
    const response = JSON.stringify(raw["tool_response"] ?? "");
    return { started: /"agent_?id\\?":\\?"([\w-]+)/i.exec(response)?.[1] };
  }
  const detached =
    input["run_in_background"] === true || input["is_background"] === true || input["mode"] === "async";
  return shell !== undefined && detached ? { background: true } : {};
}
