import type { ConfigEntry, EventNeed, HostConfig } from "../../model/host.ts";
import { isToolEvent } from "../shared/decode.ts";
import {
  failsClosed,
  DISPATCHER,
  entry,
  jsonFile,
  pluginCommand,
  failingOpen,
  nativeGroup,
  seconds,
} from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { capabilities } from "./capabilities.ts";
import { EVERY_TOOL, toolMatcher } from "./matcher.ts";
import { role, workflow } from "./playbooks.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: {
    command: ["command"],
    http: ["url"],
    mcp_tool: ["server", "tool"],
    prompt: ["prompt"],
    agent: ["prompt"],
  },
  keys: {
    command: "text",
    args: "a list of texts",
    url: "text",
    headers: "a map of texts",
    prompt: "text",
    model: "text",
    if: "text",
    statusMessage: "text",
    timeout: "a positive number",
    async: "true or false",
    once: "true or false",
    shell: ["bash", "powershell"],
  },
};

export const config: HostConfig = {
  path: ".claude/settings.json",
  empty: {},
  policyPaths: [".claude/settings.json", ".claude/settings.local.json"],
  // The hook's working folder follows the agent's `cd`; the variable stays.
  entries: (needs) =>
    needs.map((need) => group(need, `node "\${CLAUDE_PROJECT_DIR:-.}/${DISPATCHER}" claude ${need.event}`)),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  rules: (markdown) => ({ path: ".claude/rules/wazir.md", text: markdown }),
  role: role(".claude/agents"),
  workflow: workflow(".claude/skills"),
  plugin: {
    path: "hooks/hooks.json",
    empty: {},
    manifest: (about) => [jsonFile(".claude-plugin/plugin.json", about)],
    entries: (needs) =>
      needs.map((need) => group(need, pluginCommand("CLAUDE_PLUGIN_ROOT", "claude", need.event))),
    role: role("agents"),
    workflow: workflow("skills"),
  },
};

function group(need: EventNeed, command: string): ConfigEntry {
  const { event } = need;
  const timeout = seconds(need.timeoutMs);
  const closed = failsClosed(capabilities, need);
  const handler = {
    type: "command",
    command,
    // Copilot runs this key in place of `command`, and would deny the call on any error.
    bash: event === "PreToolUse" && !closed ? failingOpen(command) : undefined,
    timeout,
    onFailure: closed ? "block" : undefined,
  };
  // Cursor loads the file only if some group has a matcher.
  const matcher = isToolEvent(capabilities, event) ? toolMatcher(need.tools) : EVERY_TOOL;
  return entry(event, { matcher, hooks: [handler] }, timeout * 1000);
}
