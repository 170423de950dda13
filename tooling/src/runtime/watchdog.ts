import { builtin } from "../util/builtin.ts";
import type { Allowance } from "./deadline.ts";
import { TimedOut } from "./failure.ts";

/** How long past the deadline the main thread has to notice it by itself. */
const GRACE_MS = 100;
const FLAG = { waiting: 0, done: 1, interrupted: 2 };

// A loop that starts after an `await` is out of `vm`'s reach, and only the inspector can end it. Unwinding
// leaves Node's async stack askew, which it treats as fatal unless its handler of exceptions has reset it.
const WATCHDOG = `
const { parentPort, workerData: { flag, at } } = require("node:worker_threads");
Atomics.wait(flag, 0, ${FLAG.waiting}, Math.max(0, at - Date.now()));
if (Atomics.compareExchange(flag, 0, ${FLAG.waiting}, ${FLAG.interrupted}) === ${FLAG.waiting}) {
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  parentPort.on("message", () => {});
  session.post("Runtime.evaluate", { expression: "process._fatalException(new Error('interrupted'))" });
  session.post("Runtime.terminateExecution", () => {
    session.disconnect();
    parentPort.postMessage("interrupted");
  });
}`;

/** Waits for a promise until the time is up, however busy the code behind it keeps the main thread. */
export function watch<T>(promise: Promise<T>, allowance: Allowance): Promise<T> {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { flag, at: Date.now() + allowance.left() + GRACE_MS };
  const worker = new (builtin("worker_threads").Worker)(WATCHDOG, { eval: true, workerData, execArgv: [] });

  return new Promise((resolve, reject) => {
    const timeOut = (): void => reject(new TimedOut(allowance.ms));
    const timer = setTimeout(() => settle(timeOut), allowance.left());

    function finish(outcome: () => void): void {
      clearTimeout(timer);
      Atomics.notify(flag, 0);
      worker.unref();
      outcome();
    }

    // Once the watchdog has struck, only it may settle: its interruption would hit whatever ran next.
    function settle(outcome: () => void): void {
      if (Atomics.compareExchange(flag, 0, FLAG.waiting, FLAG.done) === FLAG.waiting) finish(outcome);
    }

    worker.once("message", () => finish(timeOut));
    worker.once("error", (error) => finish(() => reject(error)));
    promise.then(
      (value) => settle(() => resolve(value)),
      (error: unknown) => settle(() => reject(error)),
    );
  });
}
