import type { JsonObject } from "./json.ts";

/** New arguments for a tool. The three named keys mean the same on every host; others are the host's own. */
export interface InputChanges extends JsonObject {
  command?: string;
  path?: string;
  content?: string;
}

/** One thing that a handler wants done. */
export type Outcome =
  | { effect: "deny"; reason: string }
  | { effect: "ask"; reason: string }
  | { effect: "context"; text: string }
  | { effect: "notice"; text: string }
  | { effect: "rewrite"; changes: InputChanges }
  | { effect: "replace_output"; text: string }
  | { effect: "end_turn"; reason: string }
  | { effect: "grant" }
  | { effect: "set_env"; variables: Record<string, string> }
  /** The answer to a `<host>:<Event>` trigger, passed on as it is. */
  | { effect: "raw"; answer: Answer };

/** All hooks' outcomes folded into one, holding only effects that the host can have at this event. */
export interface Verdict {
  /** Absent is a pass, which is silence and never a grant. */
  decision?: "deny" | "ask" | "grant";
  /** Never empty beside `deny` or `ask`. */
  reason?: string;
  context?: string;
  notice?: string;
  /** The tool's whole new input, in the host's own shape. */
  input?: JsonObject;
  /** What the model gets in place of the tool's output. */
  output?: string;
  /** Ends the turn, with this reason. */
  endTurn?: string;
  env?: Record<string, string>;
  raw?: Answer;
}

/** What a process leaves for the one that started it. */
export interface Answer {
  stdout: string;
  stderr?: string;
  exitCode?: number;
}
