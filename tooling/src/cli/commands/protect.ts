import type { Command } from "commander";
import { installedRoot } from "../../install/root.ts";
import { UserError } from "../../model/diagnostic.ts";
import type { Manifest } from "../../model/manifest.ts";
import { coverProject } from "../../project/coverage.ts";
import { openProject } from "../../project/open.ts";
import { planDisable } from "../../protect/disable.ts";
import { planEnable, type ProtectPlan } from "../../protect/enable.ts";
import { groupId } from "../../protect/groups.ts";
import type { Ownership } from "../../protect/ownership.ts";
import { statusOf } from "../../protect/status.ts";
import { checkoutAt } from "../../util/git-folder.ts";
import { quoted, shellWord } from "../../util/shell-quote.ts";
import { print, printJson, table } from "../output.ts";

interface Flags {
  dryRun?: boolean;
  json?: boolean;
  group?: string;
}

const LIMITS = `This holds the policy's files, and no more. A program with your rights can still rename the whole
project, or switch hooks off from your home folder. One that can use sudo can do anything.`;

const STATES = {
  on: "Protection is on: only root can change the policy's files.",
  partial: "Protection is only partly on.",
  off: "Protection is off. To turn it on: sudo wazir protect enable",
};

function enter(root: string): void {
  if (!process.getuid) throw new UserError("`wazir protect` needs a system with Unix owners and modes");
  process.chdir(root);
}

async function enterProject(): Promise<Manifest> {
  const project = openProject(process.cwd());
  enter(project.root);
  return (await coverProject(project)).manifest;
}

function shown(owned: Ownership | undefined): string {
  if (!owned) return "absent";
  return `${owned.uid}:${owned.gid} ${owned.kind === "link" ? "link" : owned.mode.toString(8)}`;
}

/** Shows a plan, and carries it out. False if it only showed it. */
function runPlan(name: string, { steps, gaps, apply }: ProtectPlan, { dryRun }: Flags): boolean {
  const rows = steps.map(({ path, from, to }) => [path, shown(from), shown(to)]);
  print(rows.length > 0 ? table([["path", "now", "after"], ...rows]) : "There is nothing to change.");
  for (const gap of gaps) print(`Left out: ${gap}.`);
  if (dryRun) print("Nothing was changed.");
  else if (process.geteuid?.() === 0) apply();
  else if (rows.length > 0) {
    throw new UserError(`nothing was changed: this needs root. Run: sudo wazir protect ${name}`);
  }
  return !dryRun && rows.length > 0;
}

async function enable(flags: Flags): Promise<void> {
  const manifest = await enterProject();
  const { group } = flags;
  const plan = planEnable(manifest, group === undefined ? undefined : groupId(group));
  if (!runPlan(group === undefined ? "enable" : `enable --group ${shellWord(group)}`, plan, flags)) return;
  print(`\n${STATES[statusOf(manifest).state]}\n${LIMITS}`);
  if (!checkoutAt(".")) return;
  print("\nGit refuses a folder that is not yours. Run this as yourself, once:");
  print(`  git config --global --add safe.directory ${quoted(process.cwd())}`);
}

function disable(flags: Flags): void {
  enter(installedRoot(process.cwd()));
  if (runPlan("disable", planDisable(), flags)) print("\nProtection is off.");
}

async function status({ json }: Flags): Promise<void> {
  const found = statusOf(await enterProject());
  if (json) return printJson(found);
  print(STATES[found.state]);
  if (found.state !== "partial") return;
  for (const path of found.open) print(`Open: ${path}`);
  for (const gap of found.gaps) print(`Left out: ${gap}.`);
  if (found.open.length > 0) print("To close what is open: sudo wazir protect enable");
}

export function register(program: Command): void {
  const protect = program
    .command("protect")
    .description("make the policy's files root's, and give them back");
  protect
    .command("status")
    .description("say whether only root can change the policy's files")
    .option("--json", "print the result as JSON")
    .action(status);
  protect
    .command("enable")
    .description("make the policy's files and their folders root's; needs root")
    .option("--group <name>", "keep your access through this group, whose other members then have it too")
    .option("--dry-run", "say what would change, and change nothing")
    .action(enable);
  protect
    .command("disable")
    .description("restore their owners and modes; needs root")
    .option("--dry-run", "say what would change, and change nothing")
    .action(disable);
}
