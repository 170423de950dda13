import { hosts } from "../hosts/index.ts";
import type { Host } from "../model/host.ts";
import type { Spot } from "./source.ts";
import { reportUnknown } from "./suggest.ts";

/** The host of this name. If there is none, that is reported. */
export function checkHost(name: string, spot: Spot): Host | undefined {
  const host = hosts.find((host) => host.name === name);
  if (!host) {
    reportUnknown(spot, "unknown-host", name, { noun: "host", names: hosts.map((host) => host.name) });
  }
  return host;
}

export function checkHostEvent({ name, capabilities }: Host, event: string, spot: Spot): boolean {
  const known = capabilities.events.includes(event);
  if (!known) {
    reportUnknown(spot, "unknown-event", event, { noun: `${name} event`, names: capabilities.events });
  }
  return known;
}
