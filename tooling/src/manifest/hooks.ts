import type { ManifestFile } from "../generated/schema-types.ts";
import type { Hook } from "../model/hook.ts";
import { isObject } from "../model/json.ts";
import { MANIFEST_FILE } from "../model/manifest.ts";
import { readHook } from "./hook/read.ts";
import { itemsOf } from "./lists.ts";
import { nameRegister } from "./names.ts";
import { expandPatterns } from "./patterns.ts";
import { filesOf, policyGlobs } from "./policy.ts";
import { readSource, spend, type Reader } from "./reader.ts";
import { at, error, keyAt, warning, type Spot } from "./source.ts";
import { parseYaml } from "./yaml/parse.ts";

const PATH_GUARD = "protected_path_write_guard";

/** The manifest's keys, with its hooks not yet checked. */
export type Settings = Omit<Partial<ManifestFile>, "hooks"> & { hosts: string[]; hooks: unknown[] };

/** The sound hooks of a manifest and its includes, in the order they run. */
export function readHooks(
  reader: Reader,
  settings: Settings,
  top: Spot,
): { hooks: Hook[]; policyPaths: string[] } {
  const { root } = reader;
  const { include = [], protected_paths: protectedPaths = [], hosts } = settings;
  const included = expandPatterns(root, include, at(top, "include"));
  included.delete(MANIFEST_FILE);
  const written = [...included].flatMap(([file, spot]) => readInclude(reader, file, spot));
  const all = written.concat(countedItems(reader, settings.hooks, at(top, "hooks")));
  if (protectedPaths.length > 0 && !all.some(([value]) => isObject(value) && value.use === PATH_GUARD)) {
    all.unshift([{ use: PATH_GUARD }, keyAt(top, "protected_paths")]);
  }

  const claim = nameRegister("id", "Give each hook an `id` of its own.");
  const hooks: Hook[] = [];
  const files = [MANIFEST_FILE];
  for (const [value, spot] of all) {
    const { id, hook } = readHook(value, spot, root, hosts);
    if (id === undefined || !claim(id, at(spot, "id")) || !hook) continue;
    hooks.push(hook);
    for (const file of filesOf(root, hook, spot)) files.push(file);
  }
  if (protectedPaths.length > 0) checkGuardIsOn(hooks, top);
  return { hooks, policyPaths: policyGlobs(root, files, include) };
}

function checkGuardIsOn(hooks: Hook[], top: Spot): void {
  const guards = hooks.filter(({ handler }) => handler.kind === "use" && handler.name === PATH_GUARD);
  if (guards.length === 0 || guards.some((guard) => guard.enabled)) return;
  const message = `these paths are not protected: ${PATH_GUARD} is switched off`;
  warning(keyAt(top, "protected_paths"), "no-effect", message, "Remove that hook's `enabled: false`.");
}

function readInclude(reader: Reader, file: string, namedAt: Spot): [unknown, Spot][] {
  const source = readSource(reader, file, namedAt);
  const value = source && parseYaml(reader, source);
  if (!source || value === undefined || value === null) return [];
  const spot = { source, path: [] };
  if (!isObject(value) || !("hooks" in value)) return countedItems(reader, value, spot);
  const message = "an included file holds one hook or a list of hooks, not a manifest";
  error(keyAt(spot, "hooks"), "unknown-key", message, "Keep only the list that is under `hooks`.");
  return [];
}

function countedItems(reader: Reader, value: unknown, spot: Spot): [unknown, Spot][] {
  return spend(reader, "hooks", Array.isArray(value) ? value.length : 1, spot) ? itemsOf(value, spot) : [];
}
