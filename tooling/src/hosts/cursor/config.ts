import { join } from "node:path";
import { plainCommand } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { failsClosed, entry, jsonFile, nativeHandler, seconds } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities, CONFIG_PATH } from "./capabilities.ts";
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
  widerPolicyPaths: [`~/${CONFIG_PATH}`],
  entries: (needs, site) => needs.map((need) => handler(need, site)),
  neutralAnswer: "{}",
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
    entries: (needs, site) => needs.map((need) => handler(need, site, "${CURSOR_PLUGIN_ROOT}")),
    rules: rules("rules"),
    role: role("agents"),
    workflow: skill("skills"),
  },
  userFile: (_, home) => join(home, CONFIG_PATH),
  managed: {
    folders: {
      linux: "/etc/cursor",
      macos: "/Library/Application Support/Cursor",
      windows: "C:/ProgramData/Cursor",
    },
    files: (config) => [jsonFile("hooks.json", config)],
  },
};

function handler(need: EventNeed, site: Site, root?: string): ConfigEntry {
  const { event } = need;
  const timeout = seconds(need.timeoutMs);
  const closed = failsClosed(capabilities, need);
  // A user's hooks run in ~/.cursor.
  const startVariable = site.kind === "user" ? "CURSOR_PROJECT_DIR" : undefined;
  const value = {
    // Some builds append the payload to the command as a here-document.
    command: plainCommand({ host: "cursor", need, site, startVariable, failureCode: closed ? 2 : 1 }, root),
    timeout,
    failClosed: closed || undefined,
    // The dispatcher counts blocks itself, by each hook's `max_blocks`.
    loop_limit: event === "stop" || event === "subagentStop" ? null : undefined,
  };
  return entry(event, value, timeout * 1000);
}
