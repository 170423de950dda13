import { join } from "node:path";
import { forEitherShell, launchLines, variable } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { failsClosed, entry, jsonFile, nativeGroup, seconds } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { capabilities } from "./capabilities.ts";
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

const RELOAD = "ConfigChange";

export const config: HostConfig = {
  path: ".claude/settings.json",
  empty: {},
  policyPaths: [".claude/settings.json", ".claude/settings.local.json"],
  widerPolicyPaths: ["~/.claude/settings.json", "$CLAUDE_CONFIG_DIR/settings.json"],
  rootOnly: true,
  reloadEvent: RELOAD,
  entries: (needs, site) => needs.map((need) => group(need, site, "CLAUDE_PROJECT_DIR")),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  rules: (name, markdown) => ({ path: `.claude/rules/${name}.md`, text: markdown }),
  role: role(".claude/agents"),
  workflow: workflow(".claude/skills"),
  plugin: {
    path: "hooks/hooks.json",
    empty: {},
    manifest: (about) => [jsonFile(".claude-plugin/plugin.json", about)],
    entries: (needs, site) => needs.map((need) => group(need, site, "CLAUDE_PLUGIN_ROOT")),
    role: role("agents"),
    workflow: workflow("skills"),
  },
  userFile: (env, home) => join(env["CLAUDE_CONFIG_DIR"] || join(home, ".claude"), "settings.json"),
  managed: {
    folders: {
      linux: "/etc/claude-code",
      macos: "/Library/Application Support/ClaudeCode",
      windows: "C:/Program Files/ClaudeCode",
    },
    files: (config) => [jsonFile("managed-settings.d/wazir.json", config)],
  },
};

function group(need: EventNeed, site: Site, rootVariable: string): ConfigEntry {
  const { event } = need;
  const timeout = seconds(need.timeoutMs);
  const closed = failsClosed(capabilities, need);
  // Copilot runs this file too, and would deny a tool call on any error. A reload also follows an uninstall.
  const openCode = event === "PreToolUse" || event === RELOAD ? 0 : 1;
  const lines = launchLines({
    host: "claude",
    need,
    site,
    root: variable(rootVariable),
    // The hook's working folder follows the agent's `cd`; the variable stays.
    startVariable: "CLAUDE_PROJECT_DIR",
    failureCode: closed ? 2 : openCode,
  });
  const handler = {
    type: "command",
    command: forEitherShell(lines),
    timeout,
    onFailure: closed ? "block" : undefined,
  };
  // Cursor loads the file only if some group has a matcher.
  return entry(event, { matcher: "*", hooks: [handler] }, timeout * 1000);
}
