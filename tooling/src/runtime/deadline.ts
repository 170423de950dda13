import { Script } from "node:vm";
import type { Step } from "../model/plan.ts";
import { elapsedMs } from "../util/clock.ts";
import { codeOf } from "../util/errors.ts";
import { TimedOut } from "./failure.ts";
import type { Session } from "./session.ts";

/** The longest that a timer can be set for. */
const MAX_MS = 2 ** 31 - 1;

export interface Allowance {
  ms: number;
  left(): number;
}

/** The hook's own timeout, or what is left of the dispatcher's if that is less. */
export function allowanceFor(step: Step, session: Pick<Session, "deadline">): Allowance {
  const start = elapsedMs();
  const ms = Math.max(0, Math.min(step.timeoutMs, session.deadline - start, MAX_MS - 1000));
  return { ms, left: () => start + ms - elapsedMs() };
}

const WORK = Symbol.for("wazir.work");
let runWork: Script | undefined;

/** Runs synchronous work, and interrupts it when its time is up, even in a loop or a regular expression. */
export function interruptibly<T>(allowance: Allowance, work: () => T): T {
  const timeout = Math.ceil(allowance.left());
  if (timeout <= 0) throw new TimedOut(allowance.ms);
  Reflect.set(globalThis, WORK, work);
  runWork ??= new Script('globalThis[Symbol.for("wazir.work")]()');
  try {
    return runWork.runInThisContext({ timeout, displayErrors: false }) as T;
  } catch (error) {
    throw codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new TimedOut(allowance.ms) : error;
  }
}
