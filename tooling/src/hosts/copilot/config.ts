import { join } from "node:path";
import { launchLines, variable, type ShellLines } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { failsClosed, entry, jsonFile, nativeHandler, seconds } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities, CONFIG_PATH } from "./capabilities.ts";
import { ownEvent } from "./dialect.ts";
import { role } from "./playbooks.ts";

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
  widerPolicyPaths: [
    // The host runs the code here, which can add hooks and tools of its own.
    ".github/extensions",
    ...["~/.copilot", "$COPILOT_HOME"].flatMap((folder) => [`${folder}/hooks`, `${folder}/settings.json`]),
  ],
  topOnly: true,
  // Hooks run in the repository's root, wherever the host started.
  entries: (needs, site) => needs.map((need) => handler(need, site)),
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
    entries: (needs, site) => needs.map((need) => handler(need, site, variable("PLUGIN_ROOT"))),
    role: role("agents"),
    workflow: skill("skills"),
  },
  userFile: (env, home) => join(env["COPILOT_HOME"] || join(home, ".copilot"), "hooks", "wazir.json"),
  managed: {
    folders: {
      linux: "/etc/github-copilot",
      macos: "/etc/github-copilot",
      windows: "C:/ProgramData/GitHub/Copilot",
    },
    files: (config) => [jsonFile("policy.d/wazir.json", config)],
  },
};

function handler(need: EventNeed, site: Site, root?: ShellLines): ConfigEntry {
  const { event } = need;
  const timeoutSec = seconds(need.timeoutMs);
  const { sh, powershell } = launchLines({
    host: "copilot",
    need,
    site,
    root,
    // Any error denies a tool call, and the model is not shown stderr.
    failureCode: failsClosed(capabilities, need) ? 2 : 0,
    denial: (reason) =>
      event === "permissionRequest"
        ? { behavior: "deny", message: reason }
        : { permissionDecision: "deny", permissionDecisionReason: reason },
  });
  return entry(event, { type: "command", bash: sh, powershell, timeoutSec }, timeoutSec * 1000);
}
