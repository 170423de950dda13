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
} from "../shared/entries.ts";
import { toolPattern } from "../shared/matcher.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities } from "./capabilities.ts";
import { tools } from "./tools.ts";
import { role } from "./playbooks.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: { command: ["command"] },
  keys: {
    command: "text",
    name: "text",
    description: "text",
    timeout: "a positive number",
    env: "a map of texts",
  },
};

export const config: HostConfig = {
  path: ".gemini/settings.json",
  empty: {},
  policyPaths: [".gemini/settings.json"],
  // Hooks run in the folder that the host started in, which is the only one whose settings it loads.
  entries: (needs) => needs.map((need) => group(need, `node ${DISPATCHER} gemini ${need.event}`)),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  role: role(".gemini/agents"),
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: { hooks: {} },
    manifest: (about) => [jsonFile("gemini-extension.json", about)],
    entries: (needs) =>
      needs.map((need) => group(need, pluginCommand("extensionPath", "gemini", need.event))),
    role: role("agents"),
    workflow: skill("skills"),
  },
};

function group(need: EventNeed, command: string): ConfigEntry {
  const { event, timeoutMs } = need;
  const handler = {
    type: "command",
    name: "wazir",
    // Left alone, a missing dispatcher (exit 1) would pass, and a missing Node (exit 127) would block.
    command: failsClosed(capabilities, need) ? `${command} || exit 2` : failingOpen(command),
    timeout: timeoutMs,
  };
  const matcher = isToolEvent(capabilities, event) ? toolPattern(need.tools, tools, "mcp_.*") : undefined;
  return entry(event, { matcher, hooks: [handler] }, timeoutMs);
}
