import type { Topic } from "../../src/verify/scenario.ts";
import { topics as shared } from "../../src/verify/scenarios/index.ts";
import { foreignScripts } from "./foreign-scripts.ts";
import { claudeAlone, sideBySide } from "./guests.ts";

/** Those of `wazir verify`, and those that need more than a user's machine has. */
export const topics: Topic[] = [...shared, foreignScripts, sideBySide, claudeAlone];
