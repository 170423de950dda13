import type { ConfigEntry, EventNeed, HostConfig } from "../../model/host.ts";
import { isToolEvent } from "../shared/decode.ts";
import {
  failsClosed,
  DISPATCHER,
  entry,
  failingOpen,
  jsonFile,
  nativeHandler,
  pluginCommand,
  seconds,
} from "../shared/entries.ts";
import { toolPattern } from "../shared/matcher.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities, CONFIG_PATH } from "./capabilities.ts";
import { ownEvent } from "./dialect.ts";
import { role } from "./playbooks.ts";
import { tools } from "./tools.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: { command: ["bash|powershell|command|exec"], http: ["url"], prompt: ["prompt"] },
  defaultType: "command",
  keys: {
    bash: "text",
    powershell: "text",
    command: "text",
    exec: "text",
    args: "a list of texts",
    cwd: "text",
    env: "a map of texts",
    url: "text",
    timeoutSec: "a positive number",
    timeout: "a positive number",
  },
};

export const config: HostConfig = {
  path: CONFIG_PATH,
  empty: { version: 1, hooks: {} },
  policyPaths: [
    ".github/hooks/*.json",
    ".github/copilot/settings*.json",
    ".claude/settings.json",
    ".claude/settings.local.json",
  ],
  // Hooks run in the repository's root, wherever the host started.
  entries: (needs) => needs.map((need) => handler(need, `node ${DISPATCHER} copilot ${need.event}`)),
  native: nativeHandler,
  checkNative(native) {
    // It also takes its events under Claude Code's names.
    const event = ownEvent(native.event);
    return nativeProblem(HANDLERS, capabilities.events.includes(event) ? { ...native, event } : native);
  },
  role: role(".github/agents"),
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: { version: 1, hooks: {} },
    manifest: (about) => [jsonFile(".claude-plugin/plugin.json", about)],
    entries: (needs) =>
      needs.map((need) => handler(need, pluginCommand("PLUGIN_ROOT", "copilot", need.event))),
    role: role("agents"),
    workflow: skill("skills"),
  },
};

function handler(need: EventNeed, command: string): ConfigEntry {
  const { event } = need;
  const timeoutSec = seconds(need.timeoutMs);
  // A permission request has other names for the tools.
  const hasMatcher = isToolEvent(capabilities, event) && event !== "permissionRequest";
  const matcher = hasMatcher ? toolPattern(need.tools, tools, ".+-.+") : undefined;
  return entry(
    event,
    { type: "command", matcher, ...shellLines(need, command), timeoutSec },
    timeoutSec * 1000,
  );
}

/** Any error denies a tool call, and only exit 2 a permission request. */
function shellLines(need: EventNeed, command: string): { bash: string; powershell: string } {
  const closed = failsClosed(capabilities, need);
  if (need.event === "preToolUse" && !closed) {
    return { bash: failingOpen(command), powershell: `${command}; exit 0` };
  }
  if (need.event === "permissionRequest" && closed) {
    return { bash: `${command} || exit 2`, powershell: `${command}; if (-not $?) { exit 2 }` };
  }
  return { bash: command, powershell: command };
}
