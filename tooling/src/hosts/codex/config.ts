import { join } from "node:path";
import { stringify } from "smol-toml";
import { escaped, launchLines, variable, type FolderAtRunTime } from "../../launch/lines.ts";
import type { ConfigEntry, EventNeed, HostConfig, Site } from "../../model/host.ts";
import { quoted } from "../../util/shell-quote.ts";
import { DISPATCHER, failsClosed, entry, jsonFile, nativeGroup, seconds } from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities } from "./capabilities.ts";
import { role } from "./playbooks.ts";

const HANDLERS: HandlerRules = {
  events: capabilities.events,
  // The last two are skipped with a warning, but leave the file in force.
  types: { command: ["command"], mcp_tool: ["server", "tool"], prompt: [], agent: [] },
  keys: {
    command: "text",
    commandWindows: "text",
    statusMessage: "text",
    timeout: "a whole number",
    async: "true or false",
  },
  noLookaround: true,
};

/** The host names no root. It loads the configs from the checkout's top down to the folder that it started in. */
function rootOf(site: Site): FolderAtRunTime {
  const below = escaped(site.kind === "project" && site.subfolder ? `/${site.subfolder}` : "");
  const setup = {
    sh: `d=$PWD; until [ -z "$d" ] || [ -e "$d/.git" ]; do d=\${d%/*}; done; d="$d${below.sh}"; [ -f "$d/${DISPATCHER}" ] || d=.; `,
    powershell:
      `$d="$PWD"; while($d -and !(Test-Path -LiteralPath "$d/.git")){$d=[IO.Path]::GetDirectoryName($d)}; ` +
      `$d="$d${below.powershell}"; if(!(Test-Path -LiteralPath "$d/${DISPATCHER}")){$d="."}; `,
  };
  return { sh: "${d}", powershell: "${d}", setup };
}

/** The host waits no longer than this at the end of a session or a turn that was interrupted. */
const SHORT_TIMEOUTS_MS: Record<string, number> = { SessionEnd: 3000, Interrupt: 3000 };

export const config: HostConfig = {
  path: ".codex/hooks.json",
  empty: {},
  policyPaths: [".codex/hooks.json", ".codex/config.toml"],
  widerPolicyPaths: ["**/.codex", "~/.codex", "$CODEX_HOME"].flatMap((folder) => [
    `${folder}/hooks.json`,
    `${folder}/config.toml`,
  ]),
  // The host skips a new or changed entry in silence until the user trusts it.
  fixedEntries: true,
  entries: (needs, site) => needs.map((need) => group(need, site, rootOf(site))),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  role,
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: {},
    manifest: (about) => [
      // The host copies a plugin anew without a version, and refuses one that a merge has given two.
      jsonFile(".codex-plugin/plugin.json", { ...about, version: undefined }),
      // The host installs plugins only from a marketplace, so the folder is also one that lists itself.
      jsonFile(".agents/plugins/marketplace.json", {
        name: about.name,
        plugins: [{ name: about.name, source: { source: "local", path: "./" } }],
      }),
    ],
    fixedEntries: true,
    entries: (needs, site) => needs.map((need) => group(need, site, variable("PLUGIN_ROOT"))),
    role: () => ({ losses: ["a Codex plugin cannot hold roles"] }),
    workflow: skill("skills"),
  },
  userFile: (env, home) => join(env["CODEX_HOME"] || join(home, ".codex"), "hooks.json"),
  managed: {
    folders: { linux: "/etc/codex", macos: "/etc/codex", windows: "C:/ProgramData/OpenAI/Codex" },
    // Without the pin, `features.hooks = false` from a user or a project would switch them off.
    files: (config) => [
      { path: "requirements.toml", text: stringify({ features: { hooks: true }, ...config }) },
    ],
  },
};

function group(need: EventNeed, site: Site, root: FolderAtRunTime): ConfigEntry {
  const { event } = need;
  const timeoutMs = SHORT_TIMEOUTS_MS[event] ?? need.timeoutMs;
  const closed = failsClosed(capabilities, need);
  const { sh, powershell } = launchLines({ host: "codex", need, site, root, failureCode: closed ? 2 : 1 });
  const handler = {
    type: "command",
    // The host uses the account's shell, which may be fish.
    command: `exec sh -c ${quoted(sh)}`,
    commandWindows: powershell,
    timeout: seconds(timeoutMs),
    onFailure: closed ? "block" : undefined,
  };
  return entry(event, { hooks: [handler] }, timeoutMs);
}
