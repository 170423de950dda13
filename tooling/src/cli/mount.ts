import type { Command } from "commander";
import { UserError } from "../model/diagnostic.ts";
import { standardHookFile } from "../model/plan.ts";
import { TERMINAL_RUN } from "../model/state.ts";
import type { Step } from "../model/step.ts";
import { timeoutFor } from "../runtime/supervision/deadline.ts";
import { hookContext } from "../runtime/handlers/hook-context.ts";
import { readStdin } from "../launch/stdin.ts";
import type { HookContext } from "../sdk/context.ts";
import type { CommandDefinition, CommandInput } from "../sdk/define.ts";
import { beginRun, latestRun, listRuns } from "../state/runs.ts";
import type { CommandModule } from "./command.ts";
import type { HookInUse } from "./installed.ts";
import { print, printJson } from "./output.ts";
import { currentStateDir } from "./state.ts";

const COMMAND_MS = 10 * 60_000;

type FindHook = (name: string) => HookInUse | Promise<HookInUse>;

/** Of the commands that standard hooks declare, by hook, those that start with this word. */
export function mount(
  word: string,
  declared: Record<string, CommandDefinition<never>[]>,
  findHook: FindHook,
): CommandModule {
  return {
    register(program) {
      for (const [hookName, definitions] of Object.entries(declared)) {
        const wanted = definitions.filter(({ usage }) => usage.split(" ")[0] === word);
        for (const definition of wanted) declare(program, hookName, definition, findHook);
      }
    },
  };
}

function declare(
  program: Command,
  hookName: string,
  definition: CommandDefinition<never>,
  findHook: FindHook,
): void {
  const [first = "", ...rest] = definition.usage.split(" ");
  const group = (): Command =>
    program.commands.find((command) => command.name() === first) ?? program.command(first);
  // `capture show` is a subcommand, and `graph`, with or without arguments, is not.
  const isSubcommand = /^\w/.test(rest[0] ?? "");
  const command = isSubcommand ? group().command(rest.join(" ")) : program.command(definition.usage);

  command.description(definition.description);
  if (isSubcommand) {
    const names = group().commands.map((one) => one.name());
    group().description(`subcommands: ${names.join(", ")}`);
  }
  for (const [flag, description] of Object.entries(definition.flags ?? {})) command.option(flag, description);
  command
    .option("--run <id>", "the run to work on; by default the latest")
    .option("--json", "print JSON")
    .action(async () => {
      const flags = command.opts<CommandInput["flags"]>();
      const runId = flags["run"] as string | undefined;
      if (runId !== undefined && !definition.startsRun) requireRun(runId);
      const hook = contextFor(hookName, await findHook(hookName), runId);
      const input = { args: command.processedArgs.flat(), flags, stdin: () => readStdin({ patient: true }) };
      const report = definition.run(input, hook as HookContext<never>);
      if (flags["json"]) printJson(report.json ?? { text: report.text });
      else print(report.text);
      process.exitCode = report.exitCode;
    });
}

/** A typo would start an empty run, which would then be the latest. */
function requireRun(id: string): void {
  const ids = listRuns(currentStateDir()).map((run) => run.id);
  if (ids.includes(id)) return;
  const latest = ids.length > 0 ? `; the latest are ${ids.slice(0, 5).join(", ")}` : "";
  throw new UserError(`this project has no run "${id}"${latest}`);
}

/** What the hook itself would be given: its options and its state, whether or not the manifest uses it. */
function contextFor(name: string, { id, options, setup }: HookInUse, runId: string | undefined): HookContext {
  const step: Step = {
    id,
    trigger: "manual",
    match: {},
    handler: { kind: "module", file: standardHookFile(name), options },
    failureMode: "warn",
    timeoutMs: COMMAND_MS,
  };

  const run = beginRun(setup.stateDir, runId ?? latestRun(setup.stateDir)?.id ?? TERMINAL_RUN);
  const context = { ...setup, run, deadline: Infinity };
  return hookContext(context, step, timeoutFor(step, context), () => []);
}
