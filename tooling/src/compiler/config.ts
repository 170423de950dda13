import type { ConfigEntry, Host, Layout, OutputFile } from "../model/host.ts";
import type { JsonObject } from "../model/json.ts";
import { jsonText } from "./json.ts";
import type { CoveredHook } from "./plan.ts";

export function nativeEntries(host: Host, hooks: CoveredHook[]): ConfigEntry[] {
  return hooks.flatMap(({ hook: { handler }, coverage }) => {
    const entry = handler.kind === "native" && coverage.status === "enforced" && handler.entries[host.name];
    return entry ? host.config.native(entry) : [];
  });
}

function append(object: JsonObject, [key = "", ...rest]: string[], value: JsonObject): void {
  if (rest.length > 0) append((object[key] ??= {}) as JsonObject, rest, value);
  else ((object[key] ??= []) as JsonObject[]).push(value);
}

/** The files that make a host with no config of its own run these entries. */
export function configFiles(layout: Layout, entries: ConfigEntry[]): OutputFile[] {
  if (layout.files) return [];
  const root = structuredClone(layout.empty);
  for (const { list, value } of entries) append(root, list, value);
  return [{ path: layout.path, text: jsonText(root) }];
}
