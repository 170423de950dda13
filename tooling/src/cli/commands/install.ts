import { Option, type Command } from "commander";
import { refreshSchema } from "../../install/init.ts";
import { planInstall, type InstallPlan } from "../../install/plan.ts";
import { staleOf, type Change } from "../../install/report.ts";
import { openProject } from "../../project/open.ts";
import { hostOption } from "../host-option.ts";
import { printNotes, runPlan, type InstallFlags } from "../installing.ts";
import { print, printJson, table } from "../output.ts";

const FINDINGS: Partial<Record<Change["action"], string>> = {
  create: "missing",
  update: "out of date",
  remove: "stale: no longer generated",
};

function check(plan: InstallPlan, { json }: InstallFlags): void {
  const changes = staleOf(plan);
  if (changes.length > 0) process.exitCode = 1;
  if (json) return printJson({ upToDate: changes.length === 0, changes });
  if (changes.length === 0) {
    return print(`Up to date: ${plan.hosts.map(({ host }) => host.name).join(", ")}.`);
  }
  print(table(changes.map(({ path, action }) => [path, FINDINGS[action] ?? action])));
  const waiting = plan.hosts.filter(({ byHand = [] }) => byHand.length > 0);
  const isByHand = ({ path }: Change): boolean => waiting.some(({ byHand }) => byHand?.includes(path));
  if (!changes.every(isByHand)) print('\nRun "wazir install" to bring the project up to date.');
  printNotes(waiting);
}

export function register(program: Command): void {
  program
    .command("install")
    .description("compile the manifest and merge its hooks into each host's config")
    .addOption(hostOption())
    .option("--dry-run", "print a diff, and write nothing")
    .addOption(
      new Option("--check", "fail if an install would change more than formatting").conflicts("dryRun"),
    )
    .option("--json", "print the result as JSON")
    .action(async (flags: InstallFlags & { check?: boolean }) => {
      const plan = await planInstall(openProject(process.cwd()), flags.host);
      if (flags.check) return check(plan, flags);
      runPlan(plan, flags);
      if (!flags.dryRun) refreshSchema(plan.root);
    });
}
