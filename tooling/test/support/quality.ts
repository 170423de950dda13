import { join } from "node:path";
import { testHook } from "wazir-hooks/testing";
import { optionsOf } from "./options.ts";
import { project } from "./project.ts";

/** Calls a standard hook in process, with its default options, in one run of a temporary project. */
export function inProcess(id: string, hook: never, files: Record<string, string> = {}, given: object = {}) {
  const p = project(files);
  const options = optionsOf(id, given);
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
