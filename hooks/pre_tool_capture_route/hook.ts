import { defineHook, type HookContext } from "wazir-hooks";
import { reserve, routeKey } from "../shared/routes.ts";
import { noisyLabel } from "./noisy.ts";

// It answers nothing: a command rewritten to capture itself would slip past the user's permission rules.
export default defineHook("pre_tool", (event, { run, options }: HookContext<{ programs: string[] }>) => {
  const label = event.commands.map((command) => noisyLabel(command, options.programs)).find(Boolean);
  if (label) reserve(run, routeKey(event), label);
});
