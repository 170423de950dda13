import { defineHook, type HookContext, replaceOutput } from "wazir-hooks";
import { newCapturePath, routeKey, takeReserved } from "../shared/routes.ts";
import { capture, failuresIn, type Options } from "./capture.ts";
import { isLong } from "./length.ts";

/** A file, a search result or a subagent's report is of no use to the model in part. */
const CAPTURED_KINDS = ["shell", "mcp"];

export default defineHook("post_tool", (event, hook: HookContext<Options>) => {
  const { run, options } = hook;
  const { tool, output, failed } = event;
  hook.recordCall();
  if (!tool || output === undefined) return undefined;

  const routed = event.shell === undefined ? undefined : takeReserved(run, routeKey(event));
  const long = CAPTURED_KINDS.includes(tool.kind) && isLong(event, options);
  if (!routed && !long) {
    if (failed) hook.recordCall({ failures: failuresIn(output) });
    return undefined;
  }

  const path = routed ?? newCapturePath(run, event.commands.at(-1)?.program ?? tool.name);
  const { fields, digest, complete } = capture(run, path, event, options);
  hook.recordCall(fields);
  // A digest must show every failure, unless all that it replaces is the host's preview of a file.
  const helps = event.outputFile !== undefined || (complete && digest.length < output.length);
  return long && options.digest && helps ? replaceOutput(digest) : undefined;
});
