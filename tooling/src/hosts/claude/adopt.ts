import type { Adoption } from "../../model/adoption.ts";

export const adoption: Adoption = {
  signs: { project: [".claude", "CLAUDE.md"], home: [".claude"], programs: ["claude"] },
  accepts: { bom: true, symlink: true },
  section: "hooks",
  isGrouped: () => true,
  // It will not run with half of the guards.
  voids: (kind, event) => event === "PreToolUse" && kind !== "matcher",
  // prettier-ignore
  keysKept: [
    "type", "command", "args", "if", "shell", "timeout", "onFailure", "async", "once", "statusMessage", "url",
    "headers", "allowedEnvVars", "prompt", "model", "server", "tool", "input",
  ],
  offSwitches: [
    { path: ["disableAllHooks"], isOff: (value) => value === true, alsoIn: [".claude/settings.local.json"] },
  ],
};
