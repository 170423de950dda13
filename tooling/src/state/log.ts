import type { DecisionEntry, HookReport, Run } from "../model/state.ts";

/** One hook's decision, with the call that it was about. */
export interface Decision extends HookReport, Pick<DecisionEntry, "time" | "host" | "tool" | "what"> {
  run: string;
}

export interface HookStats {
  hook: string;
  runs: number;
  /** How often it had each result. */
  results: Record<string, number>;
  p50Ms: number;
  p95Ms: number;
}

/** A run's decisions, the oldest first. */
export function decisionsIn(run: Run): Decision[] {
  const entries = run
    .entries()
    .filter((entry): entry is DecisionEntry => entry.type === "decision" && Array.isArray(entry["hooks"]));
  return entries.flatMap(({ time, host, tool, what, hooks }) =>
    hooks.map((report) => ({ time, run: run.id, host, tool, what, ...report })),
  );
}

/** Reads one run at a time and keeps only the timings, since all runs together may not fit in memory. */
export function hookStats(runs: Run[], wanted: (decision: Decision) => boolean): HookStats[] {
  const byHook = new Map<string, { results: Record<string, number>; times: number[] }>();
  for (const run of runs) {
    for (const { hook, result, ms } of decisionsIn(run).filter(wanted)) {
      const tally = byHook.get(hook) ?? { results: {}, times: [] };
      tally.results[result] = (tally.results[result] ?? 0) + 1;
      tally.times.push(ms);
      byHook.set(hook, tally);
    }
  }
  return [...byHook].map(([hook, { results, times }]) => {
    times.sort((a, b) => a - b);
    const percentile = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? 0;
    return { hook, runs: times.length, results, p50Ms: percentile(0.5), p95Ms: percentile(0.95) };
  });
}
