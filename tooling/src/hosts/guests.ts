import { tools as copilot } from "./copilot/tools.ts";
import { tools as cursor } from "./cursor/tools.ts";
import type { ToolTable } from "./shared/tools.ts";

/** The tools of the hosts that also run Claude Code's config, whose matchers must name them. */
export const guestTools: ToolTable[] = [cursor, copilot];
