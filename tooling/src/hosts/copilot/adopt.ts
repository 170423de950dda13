import type { Adoption } from "../../model/adoption.ts";

export const adoption: Adoption = {
  signs: {
    project: [".github/hooks", ".github/copilot", ".github/copilot-instructions.md", ".github/agents"],
    home: [".copilot"],
    programs: ["copilot"],
  },
  accepts: { bom: true, symlink: true },
  section: "hooks",
  isGrouped: () => false,
  voids: () => false,
  offSwitches: [
    {
      path: ["disableAllHooks"],
      isOff: (value) => value === true,
      alsoIn: [".github/copilot/settings.json", ".github/copilot/settings.local.json"],
    },
  ],
  approval: {
    text: "Start `copilot` here and trust the folder. Until then `copilot -p` skips the hooks in silence.",
  },
};
