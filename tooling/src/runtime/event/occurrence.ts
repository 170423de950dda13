import { resolve } from "node:path";
import type { Event } from "../../model/event.ts";
import type { FileAccess, FileWrite, NamedPath } from "../../model/files.ts";
import type { Trigger } from "../../model/triggers.ts";
import type { Decoded, Received } from "../../model/wire.ts";
import { turnWrites } from "../../state/turn.ts";
import { homeDir } from "../../util/home.ts";
import { lookupsIn } from "./lookups.ts";
import { locator } from "./paths.ts";
import type { Session } from "../session.ts";

type Activity = Pick<Event, "commands" | "reads" | "writes" | "unparsed">;

/** One decoded payload, as the Event of each trigger that it raises. */
export interface Occurrence extends Received {
  eventFor(trigger: Trigger): Event;
}

export function occurrenceOf(session: Session, { wire, call, decoded }: Received): Occurrence {
  const cwd = resolve(call.root, decoded.cwd || ".");

  // Worked out at first use, which is under a hook's deadline and may never come.
  let known: Activity | undefined;
  const activity = (): Activity => (known ??= activityOf(session, decoded, cwd));

  const events = new Map<Trigger, Event>();
  function eventFor(trigger: Trigger): Event {
    const event = events.get(trigger) ?? {
      ...decoded.facts,
      trigger,
      host: wire.name,
      hostEvent: call.event,
      root: call.root,
      cwd,
      subagent: decoded.facts.agent !== undefined,
      get commands() {
        return activity().commands;
      },
      get reads() {
        return activity().reads;
      },
      get writes() {
        return activity().writes;
      },
      get unparsed() {
        return activity().unparsed;
      },
      raw: call.payload,
    };
    events.set(trigger, event);
    return event;
  }
  return { wire, call, decoded, eventFor };
}

function activityOf(session: Session, decoded: Decoded, cwd: string): Activity {
  if (decoded.triggers.includes("stop") && !decoded.writes) {
    return { commands: [], reads: [], writes: turnWrites(session.run) };
  }
  // Once the line has run, git can no longer tell what it was going to change.
  const lookups = decoded.triggers.includes("post_tool") ? {} : lookupsIn(session.root);
  const { shell } = decoded.facts;
  const line = shell === undefined ? undefined : session.analyse(shell, { cwd, home: homeDir(), ...lookups });
  const locate = locator(session.root);

  function places(named: NamedPath): FileAccess[] {
    const onDisk = locate(named, cwd);
    if (line || !named.path.includes("..")) return [onDisk];
    // A host may drop `link/..` from a tool's path before the system follows the link.
    const tidied = locate({ ...named, path: resolve(cwd, named.path) }, cwd);
    return tidied.absolute === onDisk.absolute ? [onDisk] : [onDisk, tidied];
  }

  const writes = [...(decoded.writes ?? []), ...(line?.writes ?? [])].flatMap((named): FileWrite[] => {
    const { action, content, replaces } = named;
    return places(named).map((file) => ({ ...file, action, content, replaces }));
  });
  const reads = [...(decoded.reads ?? []), ...(line?.reads ?? [])].flatMap(places);
  return { commands: line?.commands ?? [], reads, writes, unparsed: line?.unparsed };
}

/** The call in a few words, for people. */
export function describeCall({ facts, writes, reads }: Decoded): string {
  const paths = (writes ?? reads ?? []).slice(0, 20).map(({ path }) => path);
  return (facts.shell ?? [facts.tool?.name ?? "", ...paths].join(" ")).trim();
}
