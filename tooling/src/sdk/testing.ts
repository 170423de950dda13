import { realpathSync } from "node:fs";
import { payloadOf, triggerFor, type Sample } from "../hosts/terminal/sample.ts";
import { fromTerminal } from "../hosts/terminal/wire.ts";
import type { JsonObject } from "../model/json.ts";
import type { Step } from "../model/plan.ts";
import type { RunEntry } from "../model/state.ts";
import type { Trigger } from "../model/triggers.ts";
import type { Verdict } from "../model/verdict.ts";
import { dispatch } from "../runtime/dispatch.ts";
import { withScratch } from "../runtime/scratch.ts";
import { analyse } from "../shell/analyse.ts";
import { listRuns } from "../state/runs.ts";
import type { HookDefinition } from "./define.ts";

export interface HookTest<T extends Trigger, Options> extends Sample {
  /** By default, the first of the hook's triggers that fits. */
  trigger?: T;
  options?: Options;
  /** The project's root; by default the working folder. */
  root?: string;
  protectedPaths?: string[];
  /** Keeps state between calls; by default it is thrown away. */
  stateDir?: string;
}

export interface HookTestResult extends Verdict {
  /** What the hook has logged. */
  logs: RunEntry[];
}

/** Runs a hook on one event, as the dispatcher would. Rejects if the hook fails. Await one call at a time. */
export function testHook<T extends Trigger, Options = JsonObject>(
  hook: HookDefinition<T, Options>,
  test: HookTest<NoInfer<T>, NoInfer<Options>> = {},
): Promise<HookTestResult> {
  const payload = payloadOf(test);
  const trigger = test.trigger ?? triggerFor(payload, [...hook.triggers]) ?? "manual";
  const handler = { kind: "module", file: "hook", options: (test.options ?? {}) as JsonObject } as const;
  const step: Step = { id: "hook", trigger, match: {}, handler, failureMode: "warn", timeoutMs: 5000 };
  const { protectedPaths = [] } = test;
  const plan = {
    steps: [step],
    deadlinesMs: {},
    tracksWrites: false,
    protectedPaths,
    policyPaths: [],
    globs: {},
  };

  return withScratch(async (scratch) => {
    const { stateDir = scratch } = test;
    const root = realpathSync(test.root ?? ".");
    const setting = { root, plan, stateDir, packageDir: "", load: () => hook, analyse, disabled: [] };
    const rehearsal = { ...setting, terminal: true, rehearsal: true };
    const { verdict, reports } = await dispatch(rehearsal, fromTerminal(setting.root, trigger, payload));

    const failure = reports.find(({ result }) => result === "failure");
    if (failure) throw new Error(failure.reason);
    const entries = listRuns(stateDir)[0]?.entries() ?? [];
    return { ...verdict, logs: entries.filter(({ type }) => type === "log") };
  });
}
