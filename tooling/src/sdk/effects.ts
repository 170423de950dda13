import type { Answer, InputChanges, Outcome } from "../model/verdict.ts";

// Not `Extract`: given a trigger that is still generic, TypeScript settles that too early, as every outcome.
export type OutcomeOf<E extends Outcome["effect"]> = { [O in Outcome as O["effect"]]: O }[E];

/** Before a tool or prompt, refuses it. After a tool, tells the agent to fix it. At a stop, keeps it working. */
export const deny = (reason: string): OutcomeOf<"deny"> => ({ effect: "deny", reason });

/** Leaves the decision to the human. */
export const ask = (reason: string): OutcomeOf<"ask"> => ({ effect: "ask", reason });

/** Gives the model this text. */
export const context = (text: string): OutcomeOf<"context"> => ({ effect: "context", text });

/** Shows the user this text. */
export const notice = (text: string): OutcomeOf<"notice"> => ({ effect: "notice", text });

/** Changes the tool's input. Every guard then judges the new one. */
export const rewrite = (changes: InputChanges): OutcomeOf<"rewrite"> => ({ effect: "rewrite", changes });

/** Gives the model this text in place of the tool's output. */
export const replaceOutput = (text: string): OutcomeOf<"replace_output"> => ({
  effect: "replace_output",
  text,
});

export const endTurn = (reason: string): OutcomeOf<"end_turn"> => ({ effect: "end_turn", reason });

/** Answers a permission request with yes, in the user's place. */
export const grant = (): OutcomeOf<"grant"> => ({ effect: "grant" });

/** Sets environment variables for the rest of the run. */
export const setEnv = (variables: Record<string, string>): OutcomeOf<"set_env"> => ({
  effect: "set_env",
  variables,
});

/** Answers a `<host>:<Event>` trigger in that host's own words. An object is sent as JSON. */
export function raw(output: string | object, rest: Omit<Answer, "stdout"> = {}): OutcomeOf<"raw"> {
  const stdout = typeof output === "string" ? output : JSON.stringify(output);
  return { effect: "raw", answer: { stdout, ...rest } };
}

/** Thrown from anywhere in a handler, it is a denial under every failure mode. */
export class HookBlockError extends Error {
  override readonly name = "HookBlockError";
}
