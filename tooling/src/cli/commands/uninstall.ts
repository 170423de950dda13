import type { Command } from "commander";
import { planUninstall } from "../../install/plan.ts";
import { installedRoot } from "../../install/root.ts";
import { hostOption } from "../host-option.ts";
import { runPlan, type InstallFlags } from "../installing.ts";

export function register(program: Command): void {
  program
    .command("uninstall")
    .description("remove what install added, and put imported hooks back")
    .addOption(hostOption())
    .option("--dry-run", "print a diff, and write nothing")
    .option("--json", "print the result as JSON")
    .action((flags: InstallFlags) => runPlan(planUninstall(installedRoot(process.cwd()), flags.host), flags));
}
