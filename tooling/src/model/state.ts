import type { EventFacts, ToolKind } from "./event.ts";
import type { NamedPath, NamedWrite } from "./files.ts";
import type { JsonObject } from "./json.ts";
import type { Trigger } from "./triggers.ts";
import type { Outcome } from "./verdict.ts";

/** The run that a terminal acts on while the project has had no other. */
export const TERMINAL_RUN = "terminal";

/** A hook's own JSON values. Secrets in them are redacted when they are saved. */
export interface Store {
  get<T>(key: string): T | undefined;
  /** `undefined` removes the key. */
  set(key: string, value: unknown): void;
  /** Changes a value under a lock, so that hooks fired in parallel lose nothing. Returns the new value. */
  update<T>(key: string, change: (value: T | undefined) => T): T;
  /** True the first time it is called with this key, however many processes race for it. */
  once(key: string): boolean;
}

/** A line of a run's `events.ndjson`. */
export interface RunEntry extends JsonObject {
  /** The dispatcher writes `decision` and `job`, `recordCall` writes `call`, and the logger `log`. */
  type: string;
  /** ISO 8601. */
  time: string;
}

/** The runs that hold what happens outside any conversation. */
export const STANDING_RUNS = { commits: "git", schedules: "schedule", human: "human" };

/** The folder that all hooks share for one conversation. Secrets are redacted from all that is written. */
export interface Run {
  id: string;
  /** Absolute. */
  dir: string;
  append(entry: { type: string } & JsonObject): void;
  /** Reads the whole record, so keep it off the path of a tool call. */
  entries(): RunEntry[];
  /** Writes a file in the folder atomically, and returns its absolute path. */
  write(name: string, text: string): string;
  read(name: string): string | undefined;
}

/** What one hook did about one event. */
export interface HookReport {
  hook: string;
  trigger: Trigger;
  /** Absent for the project's own hooks. */
  layer?: string;
  locked?: boolean;
  /**
   * Its strongest effect. `approved`: the human lifted its objection. `failure`: it failed and did not block.
   * `approval`, `disabled` and `enabled` are what the human did about it.
   */
  result:
    Outcome["effect"] | "pass" | "approved" | "failure" | "observed" | "approval" | "disabled" | "enabled";
  /** Beside `observed`: the result that it would have had without `mode: observe`. */
  would?: HookReport["result"] | "run";
  reason?: string;
  ms: number;
}

/** The entry that the dispatcher writes for each call. */
export interface DecisionEntry extends RunEntry {
  type: "decision";
  host: string;
  event: string;
  tool?: string;
  /** The call in a few words, where some hook acted on it. */
  what?: string;
  branch?: string;
  hooks: HookReport[];
  /** Before a tool. */
  call?: KeptCall;
}

/** A tool call as its host named it, for judging it again. */
export interface KeptCall extends Omit<EventFacts, "runId"> {
  cwd?: string;
  reads?: NamedPath[];
  writes?: NamedWrite[];
  urls?: string[];
  /** Some of it was left out. */
  cut?: boolean;
}

/** The entry that `recordCall` makes. Paths are from the project root. */
export interface CallEntry extends RunEntry {
  type: "call";
  tool?: string;
  kind?: ToolKind;
  id?: string;
  /** The subagent's id. */
  agent?: string;
  command?: string;
  task?: string;
  writes: string[];
  reads: string[];
  failed?: boolean;
  exitCode?: number;
}

/** A background job writes one of these when it starts and one when it ends. */
export interface JobEntry extends RunEntry {
  type: "job";
  id: string;
  hook: string;
  name: string;
  pid: number;
  phase: "start" | "end";
  error?: string;
}
