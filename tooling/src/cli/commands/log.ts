import { InvalidArgumentError, type Command } from "commander";
import type { Run } from "../../model/state.ts";
import { decisionsIn, hookStats, type Decision, type HookStats } from "../../state/log.ts";
import { listRuns } from "../../state/runs.ts";
import { print, printJson, table } from "../output.ts";
import { currentStateDir } from "../state.ts";

interface Flags {
  stats?: boolean;
  all?: boolean;
  hook?: string;
  limit: number;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("log")
    .description("show what hooks have recently decided")
    .option("--stats", "show counts and times for each hook")
    .option("--all", "show passes too")
    .option("--hook <id>", "only this hook")
    .option("-n, --limit <count>", "how many decisions to show", count, 20)
    .option("--json", "print JSON")
    .action(log);
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

function log(flags: Flags): void {
  const runs = listRuns(currentStateDir());
  const ofHook = ({ hook }: Decision): boolean => hook === (flags.hook ?? hook);
  if (flags.stats) {
    const hooks = hookStats(runs, ofHook);
    return flags.json ? printJson({ hooks }) : print(hooks.length > 0 ? statsTable(hooks) : nothing(flags));
  }
  const decisions = latest(
    runs,
    flags.limit,
    (one) => ofHook(one) && (flags.all === true || one.result !== "pass"),
  );
  return flags.json
    ? printJson({ decisions })
    : print(decisions.length > 0 ? decisionTable(decisions) : nothing(flags));
}

function nothing({ hook, all, stats }: Flags): string {
  const none = hook === undefined ? "No hook" : `No hook named "${hook}"`;
  if (all || stats) return `${none} has run in this project yet.`;
  return `${none} has acted in this project yet. \`--all\` shows passes too.`;
}

function latest(runs: Run[], limit: number, wanted: (decision: Decision) => boolean): Decision[] {
  let kept: Decision[] = [];
  for (const run of runs) {
    const decisions = decisionsIn(run);
    // Runs come the latest first, so once a whole run is older than what is kept, so are the rest.
    const last = decisions.at(-1)?.time;
    if (kept.length === limit && last && last < (kept[0]?.time ?? "")) break;
    kept = [...decisions.filter(wanted), ...kept]
      .sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
      .slice(-limit);
  }
  return kept;
}

function decisionTable(decisions: Decision[]): string {
  const short = (text: string, width: number): string =>
    text.length > width ? `${text.slice(0, width - 3)}...` : text;
  const rows = decisions.map(({ time, host, hook, result, ms, what, tool, trigger, reason = "" }) => [
    time.replace(/\.\d+Z$/, "Z"),
    ...[host, hook, result, `${ms} ms`],
    short(what || tool || trigger, 60),
    short(reason, 160),
  ]);
  return table([["time", "host", "hook", "result", "took", "call", "reason"], ...rows]);
}

function statsTable(hooks: HookStats[]): string {
  const rows = hooks.map(({ hook, runs, results, p50Ms, p95Ms }) => [
    ...[hook, String(runs), `${p50Ms} ms`, `${p95Ms} ms`],
    Object.entries(results)
      .map(([result, times]) => `${times} ${result}`)
      .join(", "),
  ]);
  return table([["hook", "runs", "p50", "p95", "results"], ...rows]);
}
