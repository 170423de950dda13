import { messageOf } from "../../model/diagnostic.ts";
import type { Event } from "../../model/event.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Step } from "../../model/step.ts";
import type { Job } from "../../sdk/define.ts";
import { beginRun } from "../../state/runs.ts";
import { deferContext } from "../../state/turn.ts";
import { elapsedMs } from "../../util/clock.ts";
import { attempt } from "../../util/errors.ts";
import { keepWarning, type JobOrder } from "../handlers/background.ts";
import { describeFailure } from "../judging/failure.ts";
import { redactSecretValues } from "../judging/secret-values.ts";
import { runHandler } from "../handlers/index.ts";
import { callModule } from "../handlers/module.ts";
import type { PackageLoader } from "./package.ts";
import { pruneNow } from "../pruning.ts";
import { reportOf } from "../record.ts";
import type { CallContext } from "../call-context.ts";
import { supervise } from "../supervision/supervise.ts";

const DEFAULT_JOB_MS = 10 * 60_000;

/** The detached process's side of a background job. Its outcomes decide nothing. */
export async function runJob(home: PackageLoader, order: JobOrder | "prune"): Promise<void> {
  if (order === "prune") return void pruneNow();
  const { step, work, runId, ...setup } = order;
  const run = beginRun(order.stateDir, runId);
  const context: CallContext = { ...home, ...setup, run, disabled: [], deadline: Infinity };
  redactSecretValues(context);
  const name = "name" in work ? work.name : step.id;
  const job = { type: "job", id: `${process.pid}-${Date.now()}`, hook: step.id, name, pid: process.pid };
  const record = (fields: JsonObject): void => attempt(() => context.run.append({ ...job, ...fields }));

  record({ phase: "start" });
  try {
    if ("event" in work) {
      const outcomes = await supervise(runHandler(context, { step, ...work }));
      // As Claude Code does for an `async` hook.
      for (const outcome of step.handler.kind === "script" ? outcomes : []) {
        if (outcome.effect !== "context" && outcome.effect !== "notice") continue;
        deferContext(run, work.event.agent?.id, outcome.text);
      }
    } else {
      const timed = { ...step, timeoutMs: work.timeoutMs ?? DEFAULT_JOB_MS };
      const call = callModule(context, timed, noFiles, (exports, hook) => {
        if (typeof exports[name] !== "function") throw new Error(`its module exports no job "${name}"`);
        return (exports[name] as Job)(work.data, hook);
      });
      await supervise(call);
    }
    record({ phase: "end" });
  } catch (error) {
    if ("event" in work) reportFailure(context, step, work.event, error);
    record({ phase: "end", error: messageOf(error) });
  }
}

/** The call that started the job was logged as a pass, before anyone could know better. */
function reportFailure(context: CallContext, step: Step, { host, hostEvent }: Event, error: unknown): void {
  const failure = describeFailure(step, error);
  keepWarning(context, step, failure);
  const hooks = [reportOf({ step, outcomes: [], failure, ms: elapsedMs() })];
  attempt(() => context.run.append({ type: "decision", host, event: hostEvent, hooks }));
}

const noFiles = (): [] => [];
