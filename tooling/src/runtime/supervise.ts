import { admit, type Tenant } from "./containment.ts";
import { interruptibly } from "./deadline.ts";
import { watch } from "./watchdog.ts";

type Ending = { value: unknown } | { error: unknown };

/** Runs users' code in this process, so that whatever it does ends in a value or an error, in time. */
export async function supervise(work: () => unknown, tenant: Omit<Tenant, "fail">): Promise<unknown> {
  // Out of the microtask queue, which cannot be drained from inside itself.
  const ending = await new Promise<Ending>((resolve) => process.nextTick(() => resolve(run(work, tenant))));
  if ("error" in ending) throw ending.error;
  return ending.value;
}

function run(work: () => unknown, tenant: Omit<Tenant, "fail">): Ending | Promise<Ending> {
  let ending: Ending | undefined;
  let announce: ((ending: Ending) => void) | undefined;
  function end(next: Ending): void {
    ending ??= next;
    announce?.(ending);
  }
  const fail = (error: unknown): void => end({ error });

  admit({ ...tenant, fail });
  try {
    interruptibly(tenant.allowance, () => {
      const result = work();
      if (!(result instanceof Promise)) return end({ value: result });
      result.then((value) => end({ value }), fail);
      drainMicrotasks();
    });
  } catch (error) {
    fail(error);
  }
  // The watchdog is a thread and takes milliseconds to start, so only code that really waits gets one.
  return ending ?? watch(new Promise((resolve) => (announce = resolve)), tenant.allowance);
}

/** Lets an `async` handler that waits for nothing outside the process finish under the same deadline. */
function drainMicrotasks(): void {
  (process as unknown as { _tickCallback(): void })._tickCallback();
}
