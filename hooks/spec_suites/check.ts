import { clip, type FileAccess, type HookContext, type Job, type Store } from "wazir-hooks";
import { asArgument, outputOf, withFiles } from "../shared/user-command.ts";
import { addFinding } from "./findings.ts";
import { filesIn, type Options, presentSpecs, suitesOf } from "./suites.ts";

type CheckRequest = { files: string[]; specs: string[] };
/** When each file was last checked, by its absolute path. */
type CheckTimes = Record<string, number>;

/** The job outlives its command, to tell of a timeout. */
const GRACE_MS = 5000;

export function startCheck(changed: FileAccess[], hook: HookContext<Options>): void {
  const { options, project, state } = hook;
  const governed = suitesOf(options)
    .map((suite) => ({ files: filesIn(suite, changed), specs: presentSpecs(suite, project.root) }))
    .filter(({ files, specs }) => files.length > 0 && specs.length > 0);
  if (governed.length === 0) return;

  const candidates = new Set(governed.flatMap(({ files }) => files));
  const due = claimDue([...candidates], state.project, options.cooldown);
  if (due.length === 0) return;

  const dueSuites = governed.filter(({ files }) => files.some((file) => due.includes(file)));
  const request: CheckRequest = {
    files: due.map((file) => asArgument(file, project.root)),
    specs: [...new Set(dueSuites.flatMap(({ specs }) => specs))],
  };
  hook.background("check", request, { timeoutMs: options.check_timeout + GRACE_MS });
}

/** The files that are past their cooldown, which starts again for them. */
function claimDue(files: FileAccess[], store: Store, cooldown: number): FileAccess[] {
  let due: FileAccess[] = [];
  store.update<CheckTimes>("checked", (times = {}) => {
    const now = Date.now();
    const cooling = new Map(Object.entries(times).filter(([, time]) => Math.abs(now - time) < cooldown));
    due = files.filter(({ absolute }) => !cooling.has(absolute));
    for (const { absolute } of due) cooling.set(absolute, now);
    return Object.fromEntries(cooling);
  });
  return due;
}

export const check: Job<CheckRequest, Options> = (request, { options, exec, state }) => {
  const subject = `The spec check of ${clip(request.files.join(", "), 400)}`;
  try {
    const result = exec(withFiles(options.check ?? ""), {
      files: request.files,
      stdin: JSON.stringify(request),
      env: { WAZIR_SPECS: request.specs.join("\n") },
      timeoutMs: options.check_timeout,
    });
    if (result.exitCode === 0) return;
    addFinding(state.run, `${subject} failed (exit ${result.exitCode}):\n${clip(outputOf(result))}`);
  } catch (error) {
    addFinding(state.run, `${subject} did not finish: ${(error as Error).message}`);
    throw error;
  }
};
