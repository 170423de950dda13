import { readFileSync } from "node:fs";
import { asList, asObject, parseObject } from "./payload.ts";

/** Whether a host's own config, as that host would load it, calls the dispatcher at this event. */
export function hasOwnEntry(configFile: string, host: string, event: string): boolean {
  try {
    const entries = asList(asObject(parseObject(readFileSync(configFile, "utf8"))?.hooks)[event]);
    return JSON.stringify(entries).includes(`hook.cjs ${host} ${event}`);
  } catch {
    return false;
  }
}
