import type { EventNeed, Host } from "../model/host.ts";
import type { PortableTrigger } from "../model/triggers.ts";
import { timeoutAt } from "./needs.ts";

// Which entries a host's config gets. They depend little on the hooks, so that git can merge two branches' configs.

/** These are rare and so cost nothing. Git cannot merge two insertions at one place, so one stands between any two groups. */
const ALWAYS: PortableTrigger[] = ["session_start", "prompt_submit", "stop", "session_end"];

/** In the config's order. A group's entries come and go together. */
const GROUPS: PortableTrigger[][] = [
  ["subagent_start", "subagent_stop", "pre_compact", "post_compact", "notification"],
  ["session_start"],
  ["permission_request"],
  ["prompt_submit"],
  ["pre_tool"],
  ["stop"],
  ["post_tool", "tool_failure"],
  ["session_end"],
];

function eventsOf({ capabilities }: Host, triggers: PortableTrigger[]): string[] {
  return [...new Set(triggers.flatMap((trigger) => capabilities.triggers[trigger]?.events ?? []))];
}

/** Every event that has a trigger, and those that these need. */
export function allEvents(host: Host, needs: EventNeed[]): string[] {
  const triggers = [...GROUPS.flat(), ...(Object.keys(host.capabilities.triggers) as PortableTrigger[])];
  return [...new Set([...eventsOf(host, triggers), ...needs.map(({ event }) => event)])];
}

/** These needs, and one with nothing to do for each event that goes with them. */
export function groupedNeeds(host: Host, needs: EventNeed[]): EventNeed[] {
  const byEvent = new Map(needs.map((need) => [need.event, need]));
  const wanted = new Set([
    ...eventsOf(host, ALWAYS),
    ...GROUPS.map((group) => eventsOf(host, group)).flatMap((events) =>
      events.some((event) => byEvent.has(event)) ? events : [],
    ),
    ...byEvent.keys(),
  ]);
  const idle = (event: string): EventNeed => ({
    event,
    timeoutMs: timeoutAt(host, event),
    failClosed: false,
  });
  // Only a gate's entry can close, and a call that is refused never gets as far as its permission request.
  const isClosed = eventsOf(host, ["pre_tool"]).some((event) => byEvent.get(event)?.failClosed);
  return allEvents(host, needs)
    .filter((event) => wanted.has(event))
    .map((event) => byEvent.get(event) ?? idle(event))
    .map((need) => ({ ...need, failClosed: need.failClosed || isClosed }));
}

/** For entries that must not change with the hooks at all. */
export function fixedNeeds(host: Host, needs: EventNeed[]): EventNeed[] {
  return allEvents(host, needs).map((event) => ({
    event,
    timeoutMs: timeoutAt(host, event),
    failClosed: true,
    fixedEntries: true,
  }));
}
