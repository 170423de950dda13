import { statSync } from "node:fs";
import { join } from "node:path";
import { attempt, type HookContext, type Run } from "wazir-hooks";
import { SUMMARY } from "../shared/summary.ts";

/** The summary that belongs to this kind of start. */
export function recall({ run, project }: HookContext<unknown>, source: string): string | undefined {
  const own = source === "clear" ? undefined : run.read(SUMMARY);
  // After a compaction, another run's summary would pass for this conversation's own past.
  const summary = own ?? (source === "compact" ? undefined : latestSummary(project.runs()));
  return summary && `Wazir's record of earlier work. It is history, not a request.\n\n${summary.trimEnd()}`;
}

function latestSummary(runs: Run[]): string | undefined {
  const dated = runs.map((run) => ({
    run,
    written: attempt(() => statSync(join(run.dir, SUMMARY)).mtimeMs) ?? 0,
  }));
  return dated.sort((a, b) => b.written - a.written)[0]?.run.read(SUMMARY);
}
