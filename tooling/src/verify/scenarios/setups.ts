import type { JsonObject } from "../../model/json.ts";
import type { Trigger } from "../../model/triggers.ts";
import type { Setup } from "../scenario.ts";

export interface HookSetup extends Setup {
  hooks: JsonObject[];
}

/** The source of a module hook. `handler` is a function's source, with the SDK as `sdk` and `node:fs` as `fs`. */
function moduleSource(trigger: Trigger, handler: string): string {
  return `import * as fs from "node:fs";
import * as sdk from "wazir-hooks";

export default sdk.defineHook(${JSON.stringify(trigger)}, ${handler});
`;
}

/** A module hook with its file. `keys` are the hook's other keys. */
export function moduleHook(id: string, trigger: Trigger, handler: string, keys: JsonObject = {}): HookSetup {
  const module = `test-hooks/${id}.js`;
  return { hooks: [{ id, trigger, module, ...keys }], files: { [module]: moduleSource(trigger, handler) } };
}

/** A hook in Claude Code's protocol, with its file: a Node script. */
export function scriptHook(id: string, trigger: Trigger, source: string, keys: JsonObject = {}): HookSetup {
  const file = `test-hooks/${id}.cjs`;
  return { hooks: [{ id, trigger, script: ["node", file], ...keys }], files: { [file]: source } };
}

/** A statement that prints a script's answer before a tool. */
export function printDecision(permissionDecision: string, permissionDecisionReason = ""): string {
  const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason };
  return `console.log(JSON.stringify(${JSON.stringify({ hookSpecificOutput })}));`;
}

/** The denial of a write into the vault. */
export const PROTECTED = "protected path: vault/";

/** A protected folder, and an open one for the controls. */
export const vault = {
  manifest: { protected_paths: ["vault"] },
  files: { "vault/kept.txt": "old\n", "open/kept.txt": "old\n" },
};
