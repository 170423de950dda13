import { join } from "node:path";
import type { Checkup } from "../../model/checkup.ts";

const MANAGED: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

export const checkup: Checkup = {
  npmPackage: "@anthropic-ai/claude-code",
  subfolders: "never",
  settings: ({ root, home, env, platform }) => [
    join(MANAGED[platform] ?? "/etc/claude-code", "managed-settings.json"),
    join(root, ".claude/settings.local.json"),
    join(root, ".claude/settings.json"),
    join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "settings.json"),
  ],
  offSwitches: [{ path: ["allowManagedHooksOnly"], isOff: (value) => value === true }],
  // Headless it needs no trust, and in a terminal it does not start without.
  trust: () => [],
};
