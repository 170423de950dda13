import { join } from "node:path";
import { forEitherShell, launchLines, type ShellLines } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { failsClosed, entry, jsonFile, nativeGroup } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities } from "./capabilities.ts";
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

/** The host fills it in as it loads the file. */
const EXTENSION: ShellLines = { sh: "${extensionPath}", powershell: "${extensionPath}" };

export const config: HostConfig = {
  path: ".gemini/settings.json",
  empty: {},
  policyPaths: [".gemini/settings.json"],
  widerPolicyPaths: ["~/.gemini/settings.json", "$GEMINI_CLI_HOME/.gemini/settings.json"],
  rootOnly: true,
  // Hooks run in the folder that the host started in, which is the only one whose settings it loads.
  entries: (needs, site) => needs.map((need) => group(need, site)),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  role: role(".gemini/agents"),
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: { hooks: {} },
    manifest: (about) => [jsonFile("gemini-extension.json", about)],
    entries: (needs, site) => needs.map((need) => group(need, site, EXTENSION)),
    role: role("agents"),
    workflow: skill("skills"),
  },
  userFile: (env, home) => join(env["GEMINI_CLI_HOME"] || home, ".gemini", "settings.json"),
  managed: {
    folders: {
      linux: "/etc/gemini-cli",
      macos: "/Library/Application Support/GeminiCli",
      windows: "C:/ProgramData/gemini-cli",
    },
    files: (config) => [jsonFile("settings.json", { hooksConfig: { enabled: true }, ...config })],
    advisory:
      "a project's `hooksConfig.disabled`, an untrusted folder or a variable switches system hooks off",
  },
};

function group(need: EventNeed, site: Site, root?: ShellLines): ConfigEntry {
  const { event, timeoutMs } = need;
  const failureCode = failsClosed(capabilities, need) ? 2 : 1;
  const command = forEitherShell(launchLines({ host: "gemini", need, site, root, failureCode }));
  // The host runs handlers of one name and command once, and a project can switch a name off.
  const name = site.kind === "user" || site.kind === "managed" ? `wazir-${site.kind}` : "wazir";
  const handler = { type: "command", name, command, timeout: timeoutMs };
  return entry(event, { hooks: [handler] }, timeoutMs);
}
