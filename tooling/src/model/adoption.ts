import type { JsonObject } from "./json.ts";

/** Keys and indexes, from the top of a JSON file. */
export type JsonPath = (string | number)[];

/** What is wrong with a handler: an unknown event, its place in the lists, one of its keys, or its matcher. */
export type FaultKind = "event" | "shape" | "value" | "matcher";

/** A setting that makes a host drop its whole config. */
export interface Flaw {
  path: JsonPath;
  cause: string;
  fix: string;
}

/** A setting that turns Wazir's hooks off. */
export interface OffSwitch {
  path: string[];
  isOff(value: unknown): boolean;
  /** The files that may hold it, besides the hook config. */
  alsoIn?: string[];
}

/** What is known of a host's hook config as people write it, and of how the host takes a change to it. */
export interface Adoption {
  /** What shows that the host is in use: paths in the project and in the home folder, and programs. */
  signs: { project: string[]; home: string[]; programs: string[] };
  /** What its config may be besides plain JSON in a plain file. */
  accepts: { comments?: boolean; bom?: boolean; symlink?: boolean };
  /** The top-level key that holds the events. Absent: each top-level key names a set of them. */
  section?: string;
  /** Keys among the events that are settings. */
  settings?: string[];
  /** Whether this event's list holds groups of handlers under a matcher, and not the handlers themselves. */
  isGrouped(event: string): boolean;
  /** Whether such a fault costs the whole file, and not only that handler. */
  voids(kind: FaultKind, event: string): boolean;
  flaws?(config: JsonObject): Flaw[];
  /** The keys of a handler that survive when the host saves the file. Absent: all. */
  keysKept?: string[];
  offSwitches: OffSwitch[];
  /** What the user must do before new hooks run. `perEntry`: also once an entry has changed or moved. */
  approval?: { text: string; perEntry?: boolean };
}
