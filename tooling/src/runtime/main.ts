import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { wrapperPlanFile } from "../model/plan.ts";
import type { Answer } from "../model/verdict.ts";
import { requireAny } from "../util/builtin.ts";
import type { CachedLoader } from "../util/code-cache.ts";
import { saveCaches } from "../util/save-caches.ts";
import { exitNow, writeAnswer } from "./callers/answer.ts";
import type { JobOrder } from "./handlers/background.ts";
import { answerHost } from "./callers/host-call.ts";
import { runJob } from "./callers/job.ts";
import { readPlan, settingFor, type Package } from "./callers/package.ts";
import { runByHand } from "./callers/run-by-hand.ts";

/** The dispatcher's one entry: a host's event, a wrapper command, or a background job. */
export async function main(packageDir: string, args: string[], loader: CachedLoader): Promise<void> {
  const analyse: Package["analyse"] = (...line) => (requireAny("./shell.cjs") as Package).analyse(...line);
  const answer = await respond({ packageDir, load: loader.load, analyse }, args);
  writeAnswer(answer);
  saveCaches(loader, answer.stdout.length > "{}\n".length ? "answer" : "silence");
  exitNow(answer.exitCode);
}

async function respond(home: Package, [first = "", second = "", ...rest]: string[]): Promise<Answer> {
  if (first === "run") {
    return runByHand(settingFor(home, dirname(home.packageDir), readPlan(home, wrapperPlanFile(second))));
  }
  if (first === "job") {
    await runJob(home, JSON.parse(readFileSync(0, "utf8")) as JobOrder);
    return { stdout: "" };
  }
  return answerHost(home, first, second, rest);
}
