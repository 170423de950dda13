import type { Event } from "../../model/event.ts";

/** Claude Code's hook protocol, which `script` handlers speak on every host. */
export { scriptOutcomes } from "./script-answer.ts";
export { scriptPayloads } from "./script-input.ts";

export function scriptEnv(event: Event): Record<string, string> {
  return { CLAUDE_PROJECT_DIR: event.root };
}
