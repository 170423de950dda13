import { unquotedLine } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import type { JsonObject } from "../../model/json.ts";
import { isToolEvent } from "../shared/decode.ts";
import { failsClosed, DISPATCHER, entry, jsonFile, seconds } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS } from "../shared/playbooks.ts";
import { capabilities } from "./capabilities.ts";
import { role, rules, workflow } from "./playbooks.ts";

/** Each top-level key of the file is a name for a set of hooks. This one is Wazir's. */
const NAME = "wazir";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: { command: ["command"] },
  defaultType: "command",
  keys: { command: "text", timeout: "a positive whole number" },
  noLookaround: true,
};

export const config: HostConfig = {
  path: ".agents/hooks.json",
  empty: {},
  policyPaths: [".agents/hooks.json"],
  // Hooks run in the folder that holds this file.
  entries: (needs, site) => needs.map((need) => handler(need, site, `../${DISPATCHER}`)),
  native: (native) => listed(native.event, native.matcher, native.entry),
  checkNative(native) {
    const problem = nativeProblem(HANDLERS, native);
    if (problem || !native.matcher || isToolEvent(capabilities, native.event)) return problem;
    return `${native.event} takes no matcher`;
  },
  rules: rules(".agents/rules"),
  role: role(".agents/agents"),
  workflow: workflow(SHARED_SKILLS),
  plugin: {
    path: "hooks.json",
    empty: {},
    manifest: ({ name, description }) => [jsonFile("plugin.json", { name, description })],
    entries: (needs, site) => needs.map((need) => handler(need, site, DISPATCHER)),
    rules: rules("rules"),
    role: role("agents"),
    workflow: workflow("skills"),
  },
};

function handler(need: EventNeed, site: Site, dispatcher: string): ConfigEntry {
  const timeout = seconds(need.timeoutMs);
  // The host denies on any error, and gives no exit code a meaning of its own.
  const failureCode = failsClosed(capabilities, need) ? 2 : 0;
  const command = unquotedLine({ host: "antigravity", need, site, failureCode }, dispatcher);
  return listed(need.event, "*", { type: "command", command, timeout }, timeout * 1000);
}

/** Only the tool events take a group. On the others, one can void the file. */
function listed(event: string, matcher = "*", handler: JsonObject, timeoutMs?: number): ConfigEntry {
  const value = isToolEvent(capabilities, event) ? { matcher, hooks: [handler] } : handler;
  return { ...entry(event, value, timeoutMs), list: [NAME, event] };
}
