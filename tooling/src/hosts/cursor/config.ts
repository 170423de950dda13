import type { ConfigEntry, EventNeed, HostConfig } from "../../model/host.ts";
import { isToolEvent } from "../shared/decode.ts";
import {
  failsClosed,
  DISPATCHER,
  entry,
  jsonFile,
  pluginCommand,
  nativeHandler,
  seconds,
} from "../shared/entries.ts";
import { toolPattern } from "../shared/matcher.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities, CONFIG_PATH } from "./capabilities.ts";
import { tools } from "./tools.ts";
import { role, rules } from "./playbooks.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: { command: ["command"], prompt: ["prompt"] },
  defaultType: "command",
  keys: {
    command: "text",
    prompt: "text",
    timeout: "a positive number",
    failClosed: "true or false",
    loop_limit: "a whole number or null",
  },
};

export const config: HostConfig = {
  path: CONFIG_PATH,
  empty: { version: 1, hooks: {} },
  policyPaths: [CONFIG_PATH],
  // One simple command: some builds append the payload to it as a here-document.
  entries: (needs) => needs.map((need) => handler(need, `node ${DISPATCHER} cursor ${need.event}`)),
  native: nativeHandler,
  checkNative(native) {
    if (/\/\/|\/\*.*\*\//.test(JSON.stringify(native))) {
      return 'Cursor takes "//" and "/* */" for comments even inside a string; move the text into a script';
    }
    return nativeProblem(HANDLERS, native);
  },
  rules: rules(".cursor/rules"),
  role: role(".cursor/agents"),
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: { version: 1, hooks: {} },
    manifest: (about) => [jsonFile(".cursor-plugin/plugin.json", about)],
    entries: (needs) =>
      needs.map((need) => handler(need, pluginCommand("CURSOR_PLUGIN_ROOT", "cursor", need.event))),
    rules: rules("rules"),
    role: role("agents"),
    workflow: skill("skills"),
  },
};

function handler(need: EventNeed, command: string): ConfigEntry {
  const { event } = need;
  const timeout = seconds(need.timeoutMs);
  const value = {
    command,
    matcher: isToolEvent(capabilities, event) ? toolPattern(need.tools, tools, "MCP:.*") : undefined,
    timeout,
    failClosed: failsClosed(capabilities, need) || undefined,
    // The dispatcher counts blocks itself, by each hook's `max_blocks`.
    loop_limit: event === "stop" || event === "subagentStop" ? null : undefined,
  };
  return entry(event, value, timeout * 1000);
}
