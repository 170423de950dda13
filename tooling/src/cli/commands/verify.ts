import { join } from "node:path";
import { Option, type Command } from "commander";
import { hosts } from "../../hosts/index.ts";
import { isIsolated, rerunIsolated } from "../../verify/namespace.ts";
import type { Result } from "../../verify/play.ts";
import { formatNotReached, formatResult, formatSummary } from "../../verify/report.ts";
import { topics } from "../../verify/scenarios/index.ts";
import { runSuite, type HostReport } from "../../verify/suite.ts";
import { print, printError, printJson } from "../output.ts";

interface Options {
  host?: string[];
  json?: boolean;
}

function printReports(reports: HostReport[]): void {
  for (const report of reports.filter(({ status }) => status !== "not run")) {
    const lines = [...report.results.map((result) => formatResult(result)), ...formatNotReached(report)];
    print(`${report.host}\n${lines.join("\n").replace(/^/gm, "  ")}\n`);
  }
  for (const report of reports) print(formatSummary(report));
}

/** A host that was asked for, or that is installed, has to hold; and some host has to. */
function isProven(reports: HostReport[], asked: boolean): boolean {
  const counted = reports.filter(({ installed }) => asked || installed);
  return counted.length > 0 && counted.every(({ status }) => status === "ok");
}

async function verify({ host: names, json }: Options): Promise<void> {
  const cli = join(__dirname, "wazir.cjs");
  const args = [...(names ?? []).map((name) => `--host=${name}`), ...(json ? ["--json"] : [])];
  const exitCode = rerunIsolated([cli, "verify", ...args]);
  if (exitCode !== undefined) {
    process.exitCode = exitCode;
    return;
  }

  const isolated = isIsolated();
  const network = isolated
    ? "in a loopback-only network namespace"
    : "with their own offline switches, since this system allows no network namespace";
  if (!json) printError(`Running the installed hosts against a scripted model, ${network}.`);
  const chosen = hosts.filter(({ name }) => names?.includes(name) ?? true);
  const onResults = (host: string, [first]: Result[]): void => {
    if (!json && process.stderr.isTTY) printError(`  played ${first?.topic} on ${host}`);
  };
  const reports = await runSuite({ cli, hosts: chosen, topics, onResults });
  if (json) printJson({ isolated, hosts: reports });
  else printReports(reports);
  process.exitCode = isProven(reports, names !== undefined) ? 0 : 1;
}

export function register(program: Command): void {
  const host = new Option("--host <name...>", "only this host; may be repeated");
  program
    .command("verify")
    .description("run the installed hosts against a scripted model, and show which guarantees hold")
    .addOption(host.choices(hosts.map(({ name }) => name)))
    .option("--json", "print the results as JSON")
    .action(verify);
}
