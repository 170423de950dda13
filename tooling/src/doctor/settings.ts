import { join, relative, resolve } from "node:path";
import { callsDispatcher } from "../install/config/handlers.ts";
import { isWithin } from "../match/paths.ts";
import type { Adoption } from "../model/adoption.ts";
import { finding, type Checkup, type Finding, type Site } from "../model/checkup.ts";
import type { Host } from "../model/host.ts";
import { isObject } from "../model/json.ts";
import { real } from "./site.ts";

/** A host that keeps its hooks in a JSON file, with all that is known of it. */
export interface Agent {
  host: Host;
  adoption: Adoption;
  checkup: Checkup;
  site: Site;
}

const shown = ({ root }: Site, file: string): string => (isWithin(file, root) ? relative(root, file) : file);

const settingsOf = ({ host, checkup, site }: Agent): string[] =>
  checkup.settings?.(site) ?? [join(site.root, host.config.path)];

const valueAt = (data: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isObject(value) ? value[key] : undefined), data);

export function switchFindings(agent: Agent): Finding[] {
  const { adoption, checkup, site } = agent;
  return [...adoption.offSwitches, ...(checkup.offSwitches ?? [])].flatMap(({ path, isOff }) =>
    settingsOf(agent)
      .map((file) => ({ file, value: valueAt(site.settings(file), path) }))
      .filter(({ value }) => value !== undefined)
      // The strongest file decides, but lists add up.
      .filter(({ value }, i) => (i === 0 || checkup.anySwitchCounts || Array.isArray(value)) && isOff(value))
      .map(({ file, value }) => {
        const message = `"${path.join(".")}" in ${shown(site, file)} turns Wazir's hooks off`;
        const fix = Array.isArray(value) ? "Take Wazir's name off the list." : "Remove the setting.";
        return finding("error", "switched-off", message, fix);
      }),
  );
}

function holdsCall(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(holdsCall);
  return isObject(value) && (callsDispatcher(value) || Object.values(value).some(holdsCall));
}

/** Calls of the dispatcher in the host's other files, which no install touches. */
export function duplicateFindings(agent: Agent): Finding[] {
  const { host, checkup, site } = agent;
  const others = new Set([...settingsOf(agent), ...(checkup.hookFiles?.(site) ?? [])]);
  const own = real(resolve(site.root, host.config.path));
  return [...others]
    .filter((file) => real(file) !== own && holdsCall(site.settings(file).hooks))
    .map((file) => {
      const message = `${shown(site, file)} also calls Wazir, so a hook may run twice`;
      return finding("warning", "duplicated", message, "Remove its entries that call .wazir/hook.cjs.");
    });
}
