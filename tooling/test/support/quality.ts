import { join } from "node:path";
import { testHook } from "wazir-hooks/testing";
import { standardHooks } from "../../src/generated/standard-hooks.ts";
import { project } from "./project.ts";

/** Calls a standard hook in process, with its default options, in one run of a temporary project. */
export function inProcess(id: string, hook: never, files: Record<string, string> = {}, given: object = {}) {
  const p = project(files);
  const defaults = Object.entries(standardHooks[id]?.options ?? {}).map(([name, option]) => [
    name,
    option.default,
  ]);
  const options = { ...Object.fromEntries(defaults), ...given };
  const stateDir = join(p.home, "state");
  return {
    ...p,
    stateDir,
    call: (sample: object) => testHook(hook, { root: p.root, stateDir, options, ...sample }),
  };
}

export const writeCall = (file_path: string) => ({
  tool_name: "Write",
  tool_input: { file_path, content: "" },
  tool_response: {},
});
