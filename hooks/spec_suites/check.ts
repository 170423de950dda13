import { clip, type FileAccess, type HookContext, type Job, type Store } from "wazir-hooks";
import { asArgument, withFiles } from "../shared/written-files.ts";
import { filesIn, type Options, presentSpecs, suitesOf } from "./suites.ts";

type Order = { files: string[]; specs: string[] };
type Times = Record<string, number>;

const FINDINGS = "findings";
const MOST_FINDINGS = 5;
/** The job outlives its command, to tell of a timeout. */
const GRACE_MS = 5000;

export function startCheck(changed: FileAccess[], hook: HookContext<Options>): void {
  const { options, project, state } = hook;
  const governed = suitesOf(options)
    .map((suite) => ({ files: filesIn(suite, changed), specs: presentSpecs(suite, project.root) }))
    .filter(({ files, specs }) => files.length > 0 && specs.length > 0);
  if (governed.length === 0) return;

  const due = claimDue([...new Set(governed.flatMap(({ files }) => files))], state.project, options.cooldown);
  if (due.length === 0) return;
  const specs = governed.flatMap(({ files, specs }) =>
    files.some((file) => due.includes(file)) ? specs : [],
  );
  const order: Order = {
    files: due.map((file) => asArgument(file, project.root)),
    specs: [...new Set(specs)],
  };
  hook.background("check", order, { timeoutMs: options.check_timeout + GRACE_MS });
}

/** The files that are past their cooldown, which starts again for them. */
function claimDue(files: FileAccess[], store: Store, cooldown: number): FileAccess[] {
  let due: FileAccess[] = [];
  store.update<Times>("checked", (times = {}) => {
    const now = Date.now();
    const cooling = new Map(Object.entries(times).filter(([, time]) => Math.abs(now - time) < cooldown));
    due = files.filter(({ absolute }) => !cooling.has(absolute));
    for (const { absolute } of due) cooling.set(absolute, now);
    return Object.fromEntries(cooling);
  });
  return due;
}

export const check: Job<Order, Options> = (order, { options, exec, state }) => {
  const report = (what: string): void => {
    const finding = `The spec check of ${clip(order.files.join(", "), 400)} ${what}`;
    state.run.update<string[]>(FINDINGS, (earlier = []) => [...earlier, finding].slice(-MOST_FINDINGS));
  };
  try {
    const { exitCode, stdout, stderr } = exec(withFiles(options.check ?? ""), {
      files: order.files,
      stdin: JSON.stringify(order),
      env: { WAZIR_SPECS: order.specs.join("\n") },
      timeoutMs: options.check_timeout,
    });
    if (exitCode !== 0) report(`failed (exit ${exitCode}):\n${clip(`${stdout}\n${stderr}`.trim())}`);
  } catch (error) {
    report(`did not finish: ${(error as Error).message}`);
    throw error;
  }
};

/** What the checks have found since the last time. */
export function takeFindings(store: Store): string[] {
  let taken: string[] = [];
  if (!store.get<string[]>(FINDINGS)?.length) return taken;
  store.update<string[]>(FINDINGS, (findings = []) => {
    taken = findings;
    return [];
  });
  return taken;
}
