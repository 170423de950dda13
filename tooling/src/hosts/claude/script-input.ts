import type { Event } from "../../model/event.ts";
import type { FileWrite } from "../../model/files.ts";
import type { JsonObject } from "../../model/json.ts";
import { hasToolCall, type PortableTrigger } from "../../model/triggers.ts";
import { CONTINUED } from "../shared/decode.ts";
import { capabilities } from "./capabilities.ts";

interface ClaudeCall {
  tool_name: string;
  tool_input: JsonObject;
}

/** One payload for each time that the script is called. `matched` is the files that the hook's `writes` selected. */
export function scriptPayloads(event: Event, matched: FileWrite[] | undefined): JsonObject[] {
  const onClaude = event.host === "claude";
  const whole = onClaude ? event.raw : { ...commonFields(event), ...triggerFields(event) };
  if (!hasToolCall(event.trigger) || !event.tool) return [whole];

  const { kind, name } = event.tool;
  if (onClaude && (!matched || name === "Write" || name === "Edit")) return [whole];
  const files = matched ?? (kind === "write" ? event.writes : []);
  if (files.length === 0) return [{ ...whole, ...claudeCall(event), ...resultFields(event) }];

  const byPath = new Map(files.map((file) => [file.absolute, file]));
  return [...byPath.values()].map((file) => ({ ...whole, ...fileCall(file), ...resultFields(event, file) }));
}

/** The call as Claude Code would have made it. */
function claudeCall({ tool, input = {}, shell, task, reads, writes, host }: Event): ClaudeCall {
  const own = { tool_name: tool?.name ?? "", tool_input: input };
  if (host === "claude") return own;
  if (shell !== undefined) return { tool_name: "Bash", tool_input: { command: shell } };
  if (writes[0]) return fileCall(writes[0]);
  if (tool?.mcp) return { ...own, tool_name: `mcp__${tool.mcp.server ?? "unknown"}__${tool.mcp.tool}` };
  if (task) return { tool_name: "Agent", tool_input: { prompt: task.prompt, subagent_type: task.type } };

  // Where a host may read a path in several ways, the last is the one that it prefers.
  if (tool?.kind === "read") return { tool_name: "Read", tool_input: { file_path: reads.at(-1)?.absolute } };
  const query = input.query ?? input.Query;
  if (tool?.kind === "search") {
    const pattern = input.pattern ?? input.Pattern ?? query ?? "*";
    return { tool_name: reads[0]?.tree ? "Grep" : "Glob", tool_input: { pattern, path: reads[0]?.absolute } };
  }
  if (tool?.kind !== "web") return own;
  if (query !== undefined) return { tool_name: "WebSearch", tool_input: { query } };
  return { tool_name: "WebFetch", tool_input: { ...input, url: input.url ?? input.Url } };
}

function fileCall({ action, absolute: file_path, content = "", replaces = "" }: FileWrite): ClaudeCall {
  if (action !== "edit") return { tool_name: "Write", tool_input: { file_path, content } };
  return {
    tool_name: "Edit",
    tool_input: { file_path, old_string: replaces, new_string: content, replace_all: false },
  };
}

function commonFields(event: Event): JsonObject {
  const trigger = event.failed ? "tool_failure" : (event.trigger as PortableTrigger);
  return {
    session_id: event.runId,
    transcript_path: event.transcriptPath ?? "",
    cwd: event.cwd,
    hook_event_name: capabilities.triggers[trigger]?.events[0] ?? (event.tool ? "PreToolUse" : trigger),
    agent_id: event.agent?.id,
    agent_type: event.agent?.type,
    tool_use_id: event.tool?.id,
  };
}

function triggerFields({ trigger, source, prompt = "", message = "" }: Event): JsonObject {
  switch (trigger) {
    case "session_start":
      return { source: source ?? "startup" };
    case "session_end":
      return { reason: source ?? "other" };
    case "prompt_submit":
      return { prompt };
    case "stop":
    case "subagent_stop":
      return { stop_hook_active: source === CONTINUED, last_assistant_message: message };
    case "pre_compact":
    case "post_compact":
      return { trigger: source ?? "auto", custom_instructions: null };
    case "notification":
      return { notification_type: source, message };
    default:
      return {};
  }
}

function resultFields(event: Event, file?: FileWrite): JsonObject {
  if (event.trigger !== "post_tool" && event.trigger !== "tool_failure") return {};
  const { output = "", exitCode } = event;
  if (event.failed) {
    return { error: exitCode ? `Exit code ${exitCode}\n${output}` : output, is_interrupt: false };
  }
  if (file) return { tool_response: { filePath: file.absolute, success: true } };
  if (event.shell !== undefined) return { tool_response: { stdout: output, stderr: "", interrupted: false } };
  if (event.tool?.kind === "read") {
    return {
      tool_response: { type: "text", file: { filePath: event.reads.at(-1)?.absolute, content: output } },
    };
  }
  return { tool_response: [{ type: "text", text: output }] };
}
