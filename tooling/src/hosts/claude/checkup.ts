import { join } from "node:path";
import { finding, type Checkup, type Finding, type Site } from "../../model/checkup.ts";

const MANAGED: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

const managedSettings = ({ platform }: Site): string =>
  join(MANAGED[platform] ?? "/etc/claude-code", "managed-settings.json");

/** Only an administrator can withhold it: headless the host asks for none, and in a terminal it does not start without. */
function trust(site: Site): Finding[] {
  if (site.settings(managedSettings(site)).allowManagedHooksOnly !== true) return [];
  const message = `"allowManagedHooksOnly" in ${managedSettings(site)} turns a project's hooks off`;
  return [finding("error", "switched-off", message, "Ask whoever manages this machine to allow them.")];
}

export const checkup: Checkup = {
  npmPackage: "@anthropic-ai/claude-code",
  subfolders: "never",
  settings: (site) => [
    managedSettings(site),
    join(site.root, ".claude/settings.local.json"),
    join(site.root, ".claude/settings.json"),
    join(site.env.CLAUDE_CONFIG_DIR || join(site.home, ".claude"), "settings.json"),
  ],
  trust,
};
