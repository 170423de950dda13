import { join } from "node:path";
import { forEitherShell, launchLines, type ShellLines } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { entry, failsClosed, jsonFile, nativeGroup } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities } from "./capabilities.ts";
import { role } from "./playbooks.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  types: { command: ["command"], http: ["url"], prompt: ["prompt"] },
  keys: {
    command: "text",
    name: "text",
    url: "text",
    prompt: "text",
    timeout: "a positive number",
    async: "true or false",
    env: "a map of texts",
    shell: ["bash", "powershell"],
  },
};

/** The host fills it in as it loads the file. */
const EXTENSION: ShellLines = { sh: "${CLAUDE_PLUGIN_ROOT}", powershell: "${CLAUDE_PLUGIN_ROOT}" };

export const qwenHome = (env: Record<string, string | undefined>, home: string): string =>
  env.QWEN_HOME?.replace(/^~/, () => home) || join(home, ".qwen");

export const config: HostConfig = {
  path: ".qwen/settings.json",
  // Without it, the host adds it and reformats the file.
  empty: { $version: 4 },
  policyPaths: [".qwen/settings.json"],
  widerPolicyPaths: ["~/.qwen/settings.json", "$QWEN_HOME/settings.json"],
  rootOnly: true,
  entries: (needs, site) => needs.map((need) => group(need, site)),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  rules: (name, markdown) => ({ path: `.qwen/rules/${name}.md`, text: markdown }),
  role: role(".qwen/agents"),
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: { hooks: {} },
    manifest: (about) => [jsonFile("qwen-extension.json", about)],
    entries: (needs, site) => needs.map((need) => group(need, site, EXTENSION)),
    role: role("agents"),
    workflow: skill("skills"),
  },
  userFile: (env, home) => join(qwenHome(env, home), "settings.json"),
};

function group(need: EventNeed, site: Site, root?: ShellLines): ConfigEntry {
  const { event, timeoutMs } = need;
  const failureCode = failsClosed(capabilities, need) ? 2 : 1;
  const command = forEitherShell(launchLines({ host: "qwen", need, site, root, failureCode }));
  // It reads a timeout of 1000 or more as milliseconds, and Wazir's is never shorter.
  return entry(event, { hooks: [{ type: "command", command, timeout: timeoutMs }] }, timeoutMs);
}
