import type { ConfigEntry, EventNeed, HostConfig } from "../../model/host.ts";
import { triggersOf } from "../shared/decode.ts";
import {
  failsClosed,
  DISPATCHER,
  entry,
  jsonFile,
  pluginCommand,
  nativeGroup,
  seconds,
} from "../shared/entries.ts";
import { nativeProblem, type HandlerRules } from "../shared/native.ts";
import { SHARED_SKILLS, skill } from "../shared/playbooks.ts";
import { capabilities, TIMEOUT_MS } from "./capabilities.ts";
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

/**
 * The host names no project root, so this walks up to the nearest dispatcher, and calls it with the arguments
 * of a direct start. It holds nothing that a shell would expand inside double quotes.
 */
const FIND_DISPATCHER =
  `let d=process.cwd(),f;` +
  `while(fs.existsSync(f=path.join(d,'${DISPATCHER}'))===false&&d>path.dirname(d))d=path.dirname(d);` +
  `process.argv.splice(1,0,f);require(f)`;

/** The host waits no longer than this at the end of a session or a turn that was interrupted. */
const SHORT_TIMEOUTS_MS: Record<string, number> = { SessionEnd: 3000, Interrupt: 3000 };

export const config: HostConfig = {
  path: ".codex/hooks.json",
  empty: {},
  policyPaths: [".codex/hooks.json", ".codex/config.toml"],
  entries: (needs) => steadyEntries(needs, (event) => `node -e "${FIND_DISPATCHER}" codex ${event}`),
  native: nativeGroup,
  checkNative: (native) => nativeProblem(HANDLERS, native),
  role,
  workflow: skill(SHARED_SKILLS),
  plugin: {
    path: "hooks/hooks.json",
    empty: {},
    manifest: (about) => [
      jsonFile(".codex-plugin/plugin.json", about),
      // The host installs plugins only from a marketplace, so the folder is also one that lists itself.
      jsonFile(".agents/plugins/marketplace.json", {
        name: about.name,
        plugins: [{ name: about.name, source: { source: "local", path: "./" } }],
      }),
    ],
    entries: (needs) => steadyEntries(needs, (event) => pluginCommand("PLUGIN_ROOT", "codex", event)),
    role: () => ({ losses: ["a Codex plugin cannot hold roles"] }),
    workflow: skill("skills"),
  },
};

/** The host skips a new or changed entry in silence until the user trusts it, so these stay the same whatever the hooks are. */
function steadyEntries(needs: EventNeed[], commandFor: (event: string) => string): ConfigEntry[] {
  if (needs.length === 0) return [];
  const isWanted = (event: string): boolean =>
    triggersOf(capabilities, event).length > 0 || needs.some((need) => need.event === event);

  return capabilities.events.filter(isWanted).map((event) => {
    const timeoutMs = SHORT_TIMEOUTS_MS[event] ?? TIMEOUT_MS;
    const onFailure = failsClosed(capabilities, { event, timeoutMs, failClosed: true }) ? "block" : undefined;
    const handler = { type: "command", command: commandFor(event), timeout: seconds(timeoutMs), onFailure };
    return entry(event, { hooks: [handler] }, timeoutMs);
  });
}
