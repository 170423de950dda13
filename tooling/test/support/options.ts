import { standardHooks } from "../../src/generated/standard-hooks.ts";

/** A standard hook's default options, with these laid over them. */
export function optionsOf(id: string, given: object = {}) {
  const declared = Object.entries(standardHooks[id]?.options ?? {});
  return { ...Object.fromEntries(declared.map(([name, option]) => [name, option.default])), ...given };
}
