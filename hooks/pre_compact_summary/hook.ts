import { defineHook } from "wazir-hooks";
import { writeSummary } from "../shared/summary.ts";

export default defineHook(["pre_compact", "post_tool"], (event, hook) => {
  if (event.trigger === "post_tool") hook.recordCall();
  else writeSummary(hook.run);
});
