import { defineHook } from "wazir-hooks";
import { writeSummary } from "../shared/summary.ts";

export default defineHook(["stop", "post_tool"], (event, hook) => {
  if (event.trigger === "post_tool") hook.recordCall();
  else writeSummary(hook.run, event.message);
});
