import { readFileSync } from "node:fs";
import { attempt } from "../../util/errors.ts";
import { asList, asObject, parseObject } from "./payload.ts";

/** Whether a host's own config, as that host would load it, calls the dispatcher at this event. */
export function hasOwnEntry(
  configFile: string,
  host: string,
  event: string,
  asLoaded = (text: string): string => text,
): boolean {
  const config = parseObject(asLoaded(attempt(() => readFileSync(configFile, "utf8")) ?? ""));
  return JSON.stringify(asList(asObject(config?.hooks)[event])).includes(`hook.cjs ${host} ${event}`);
}
