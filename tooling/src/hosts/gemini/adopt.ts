import type { Adoption } from "../../model/adoption.ts";

export const adoption: Adoption = {
  signs: { project: [".gemini", "GEMINI.md"], home: [".gemini/settings.json"], programs: ["gemini"] },
  accepts: { comments: true, bom: true, symlink: true },
  section: "hooks",
  // Older versions kept these here.
  settings: ["enabled", "disabled", "notifications"],
  isGrouped: () => true,
  voids: () => false,
  offSwitches: [
    { path: ["hooksConfig", "enabled"], isOff: (value) => value === false },
    { path: ["hooksConfig", "disabled"], isOff: (names) => Array.isArray(names) && names.includes("wazir") },
  ],
  approval: { text: "Start `gemini` in this folder and trust it. It runs no hooks in an untrusted one." },
};
