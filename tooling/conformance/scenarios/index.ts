import type { Topic } from "../../src/verify/scenario.ts";
import { topics as shared } from "../../src/verify/scenarios/index.ts";
import { adoption } from "./adoption.ts";
import { doctor } from "./doctor.ts";
import { foreignScripts } from "./foreign-scripts.ts";
import { claudeAlone, sideBySide } from "./guests.ts";
import { memory, quality, testsGate, wholeLibrary } from "./library.ts";
import { oversight } from "./oversight.ts";
import { playbooks, playbooksInCodeMode } from "./playbooks.ts";
import { plugin } from "./plugin.ts";
import { trust } from "./trust.ts";
import { verifyCommand } from "./verify-command.ts";

/** Those of `wazir verify`, and those that need more than a user's machine has. The longest starts first. */
export const topics: Topic[] = [
  verifyCommand,
  ...shared,
  foreignScripts,
  sideBySide,
  claudeAlone,
  playbooks,
  playbooksInCodeMode,
  plugin,
  adoption,
  trust,
  doctor,
  quality,
  testsGate,
  oversight,
  memory,
  wholeLibrary,
];
