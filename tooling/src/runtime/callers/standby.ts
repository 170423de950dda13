import { readSync } from "node:fs";
import { dirname } from "node:path";
import { codecs } from "../../hosts/codecs.ts";
import { readPlan } from "../../launch/plan.ts";
import { usePrecompiledGlobs } from "../../match/globs.ts";
import type { Call, Codec } from "../../model/codec.ts";
import { isStandardHook, planFile, type Plan } from "../../model/plan.ts";
import { beginRun } from "../../state/runs.ts";
import { requireAny } from "../../util/builtin.ts";
import { sleep } from "../../util/clock.ts";
import type { CachedLoader } from "../../util/code-cache.ts";
import { attempt, codeOf } from "../../util/errors.ts";
import { redactedJson } from "../../util/secrets.ts";
import { plainRequire } from "../handlers/module-require.ts";
import { judge } from "../judging/judge.ts";
import { redactSecretValues } from "../judging/secret-values.ts";
import { stepsFor } from "../judging/select.ts";
import type { CallContext } from "../call-context.ts";
import { supervise } from "../supervision/supervise.ts";
import { exitNow } from "./answer.ts";
import type { PackageLoader } from "./package.ts";

const SAMPLE_LINE = `cd a && grep -rn "b" c.js | tail -5 > ../d.txt 2>&1; git status`;
const WITHOUT_CODE = ["self_protection", "deny", "ask"];
/** V8 compiles a regular expression at its first use, and again at its second. */
const DRY_RUNS = 3;

/**
 * For a plugin that starts the dispatcher before it has an event: loads Wazir's own code, and waits. Nothing of the
 * plan or of users' modules is kept, so the event is judged by them as they are when it comes.
 */
export function standBy(packageDir: string, host: string, loader: CachedLoader): void {
  attempt(() => loadAhead(packageDir, host, loader));
  collectGarbage();
  if (!hasEvent()) exitNow();
  // Deadlines count from the start of the process, and each part has its own copy of the clock.
  const { uptime } = process;
  const waited = uptime();
  process.uptime = () => uptime() - waited;
}

function loadAhead(packageDir: string, host: string, loader: CachedLoader): void {
  const codec = codecs[host]?.();
  const plan = readPlan(packageDir, planFile(host));
  const { load } = loader;
  const hooks = new Map<string, unknown>();
  loader.load = (file, require) => hooks.get(file) ?? load(file, require);
  for (const { handler } of plan.steps) {
    if (handler.kind !== "module" || !isStandardHook(handler)) continue;
    const file = `${packageDir}/${handler.file}`;
    hooks.set(file, loader.load(file, plainRequire));
  }
  const { analyse } = requireAny("./shell.cjs") as PackageLoader;
  for (let round = 0; codec && round < DRY_RUNS; round++) {
    dryRun({ packageDir, load: loader.load, analyse }, plan, codec);
  }
}

/** Judges a made-up call by the steps that run no code, since code is several times slower the first time. */
function dryRun(home: PackageLoader, plan: Plan, codec: Codec): void {
  const root = dirname(home.packageDir);
  // No folder can have this name, so nothing is written.
  const stateDir = "\0";
  const steps = plan.steps.filter(({ handler }) => WITHOUT_CODE.includes(handler.kind));
  const setup = { ...home, root, stateDir, plan: { ...plan, steps }, disabled: [] };
  const context: CallContext = { ...setup, run: beginRun(stateDir, ""), deadline: Infinity };
  const facts = { runId: "", tool: { name: "", kind: "shell" as const }, shell: SAMPLE_LINE };
  const raw = { event: "", payload: {}, root, env: {} };
  const call: Call = { codec, raw, triggers: ["pre_tool"], effects: [], facts };
  usePrecompiledGlobs(plan.globs);
  redactSecretValues({ ...context, plan }, undefined, root);
  redactedJson(facts);
  supervise(judge(context, stepsFor(context, call), call)).catch(() => {});
}

/** Fills V8's young generation a few times over. Its first collection moves all that was loaded, which takes milliseconds. */
function collectGarbage(): void {
  for (let round = 0; round < 64; round++) new Array(8192).fill(round);
}

/** The plugin sends one byte before the payload. Stdin ends without one when the host does. */
function hasEvent(): boolean {
  for (;;) {
    try {
      return readSync(0, Buffer.alloc(1)) === 1;
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") return false;
      sleep(2);
    }
  }
}
