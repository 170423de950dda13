import { usePrecompiledGlobs } from "../match/globs.ts";
import type { Call } from "../model/codec.ts";
import type { Event } from "../model/event.ts";
import type { HookReport } from "../model/state.ts";
import type { Trigger } from "../model/triggers.ts";
import type { Verdict } from "../model/verdict.ts";
import { beginRun } from "../state/runs.ts";
import { attempt } from "../util/errors.ts";
import { cwdOf, eventOf } from "./event/build.ts";
import { judge } from "./judging/judge.ts";
import { redactSecretValues } from "./judging/secret-values.ts";
import { stepsFor } from "./judging/select.ts";
import { openLayers, stepsOfLayers } from "./layers.ts";
import { pruneIfDue } from "./pruning.ts";
import { record, reportOf } from "./record.ts";
import type { CallContext, CallSetup } from "./call-context.ts";
import { supervise } from "./supervision/supervise.ts";
import { enterTurn, leaveTurn, withoutReplay } from "./turn.ts";
import { settleApproval } from "./verdict/approval.ts";
import { fitToHost } from "./verdict/fit.ts";
import { fold, joined } from "./verdict/fold.ts";

export interface Dispatched {
  verdict: Verdict;
  reports: HookReport[];
  eventFor(trigger: Trigger): Event;
}

/** From a decoded payload to the verdict that its host can carry. */
export async function dispatch(setup: CallSetup, received: Call): Promise<Dispatched> {
  usePrecompiledGlobs(setup.plan.globs);
  const run = beginRun(setup.stateDir, received.facts.runId, setup.root);
  const context: CallContext = {
    ...setup,
    run,
    deadline: setup.plan.deadlinesMs[received.raw.event] ?? Infinity,
    analysis: { readers: new Set() },
  };
  const layers = setup.others?.length ? openLayers(context, setup.others) : undefined;
  redactSecretValues(context, layers, cwdOf(received));
  const call = withoutReplay(context, received);
  const approvalNews = enterTurn(context, call);

  const steps = layers ? stepsOfLayers(layers, call) : stepsFor(context, call);
  const { results, final, rewritten } = await supervise(judge(context, steps, call));
  const folded = fold(results.flatMap(({ outcomes }) => outcomes));
  folded.input = rewritten ? final.facts.input : undefined;
  folded.context = joined([approvalNews, folded.context]);
  folded.notice = joined([approvalNews?.split("\n")[0], folded.notice]);
  const verdict = fitToHost(settleApproval(context, call, results, folded), call, run);

  leaveTurn(context, call, verdict);
  const reports = results.map(reportOf);
  for (const { recorded } of layers ?? []) {
    if (recorded) context.recorded = { ...context.recorded, ...recorded };
  }
  attempt(() => record(context, rewritten ? call : final, reports));
  if (run.isNew || call.triggers.includes("stop")) attempt(() => pruneIfDue(context, call));
  return { verdict, reports, eventFor: (trigger) => eventOf(context, call, trigger) };
}
