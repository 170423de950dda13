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
    .option("-n, --limit <count>", "how many decisions to show", parseCount, 20)
    .option("--json", "print JSON")
    .action(log);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

function log(flags: Flags): void {
  const runs = listRuns(currentStateDir());
  const isOfHook = ({ hook }: Decision): boolean => flags.hook === undefined || hook === flags.hook;
  if (flags.stats) {
    const hooks = hookStats(runs, isOfHook);
    if (flags.json) return printJson({ hooks });
    return print(hooks.length > 0 ? statsTable(hooks) : whyEmpty(flags));
  }

  const isWanted = (decision: Decision): boolean =>
    isOfHook(decision) && (flags.all === true || decision.result !== "pass");
  const decisions = latest(runs, flags.limit, isWanted);
  if (flags.json) return printJson({ decisions });
  print(decisions.length > 0 ? decisionTable(decisions) : whyEmpty(flags));
}

function whyEmpty({ hook, all, stats }: Flags): string {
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
    host,
    hook,
    result,
    `${ms} ms`,
    short(what || tool || trigger, 60),
    short(reason, 160),
  ]);
  return table([["time", "host", "hook", "result", "took", "call", "reason"], ...rows]);
}

function statsTable(hooks: HookStats[]): string {
  const rows = hooks.map(({ hook, runs, results, p50Ms, p95Ms }) => {
    const counts = Object.entries(results).map(([result, times]) => `${times} ${result}`);
    return [hook, String(runs), `${p50Ms} ms`, `${p95Ms} ms`, counts.join(", ")];
  });
  return table([["hook", "runs", "p50", "p95", "results"], ...rows]);
}
