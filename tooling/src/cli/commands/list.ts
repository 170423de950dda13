import type { Command } from "commander";
import { coverageTable } from "../../compiler/table.ts";
import { coverProject } from "../../project/coverage.ts";
import { openProject } from "../../project/open.ts";
import { disabledHooks } from "../../state/switches.ts";
import { print, printJson, table } from "../output.ts";
import { currentStateDir } from "../state.ts";

async function list(flags: { json?: boolean }): Promise<void> {
  const { manifest, targets, coverage, playbooks } = await coverProject(openProject(process.cwd()));
  const off = disabledHooks(currentStateDir());
  const disabled = manifest.hooks.flatMap(({ id }) => (off.includes(id) ? id : []));
  if (flags.json) {
    const hosts = targets.map(({ name, capabilities: { title, testedVersion = null } }) => ({
      name,
      title,
      testedVersion,
    }));
    return printJson({ hosts, coverage, playbooks, disabled });
  }

  const { columns, notes, caveat, ...sections } = coverageTable(targets, coverage, playbooks);
  const rows = [...sections.hooks, ...sections.playbooks].map(({ name, cells }) => [name, ...cells]);
  if (rows.length === 0) return print("The manifest has no hooks.");
  print(table([["hook", ...columns], ...rows]));
  if (notes.length > 0) print(`\n${table(notes.map((note, i) => [`(${i + 1})`, note]))}`);
  if (caveat) print(`\n${caveat}`);
  if (disabled.length > 0) print(`\nOff for you, until \`wazir enable\`: ${disabled.join(", ")}.`);
}

export function register(program: Command): void {
  program
    .command("list")
    .description("show how each hook, role and workflow fares on each host")
    .option("--json", "print the coverage as JSON")
    .action(list);
}
