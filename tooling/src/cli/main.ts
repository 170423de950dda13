import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { commands } from "../generated/commands.ts";
import { messageOf, UserError } from "../model/diagnostic.ts";
import { codeOf } from "../util/errors.ts";
import { printError } from "./output.ts";

/** The sections of `--help`. The commands of standard hooks come last. */
const JOBS = {
  "Compile:": ["validate", "export"],
  "Adopt:": ["init", "import", "install", "uninstall", "doctor", "verify"],
  "Understand:": ["list", "explain", "test", "run", "log"],
  "Operate:": ["enable", "disable", "approve", "protect", "tick"],
};

async function registerAll(program: Command): Promise<void> {
  const own = Object.values(JOBS).flat();
  const declared = Object.keys(commands).filter((name) => !own.includes(name));
  for (const [heading, names] of Object.entries({ ...JOBS, "From standard hooks:": declared })) {
    program.commandsGroup(heading);
    for (const name of names) (await commands[name]?.())?.register(program);
  }
  program.commandsGroup("Help:").helpCommand(true);
}

function changeFolder(folder: string): void {
  try {
    process.chdir(folder || ".");
  } catch (error) {
    const cause = codeOf(error) === "EACCES" ? "permission denied" : "there is no such folder";
    throw new CommanderError(2, "wazir.folder", `cannot change to "${folder}": ${cause}`);
  }
}

async function run(args: string[]): Promise<void> {
  const program = new Command("wazir")
    .description("Compile one hook manifest into working hooks for every coding agent.")
    .version(version)
    .option("-C <dir>", "run as if started in this folder")
    .on("option:C", changeFolder)
    .exitOverride();

  // Only the command that is named is loaded; help and errors need them all.
  const name = args.find((arg, i) => !arg.startsWith("-") && args[i - 1] !== "-C") ?? "";
  const named = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (named) (await named()).register(program);
  else await registerAll(program);
  await program.parseAsync(args, { from: "user" });
}

async function report(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    // Commander has printed its own errors already.
    if (error.code.startsWith("wazir.")) printError(`error: ${error.message}`);
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  if (error instanceof UserError && error.diagnostics.length > 0) {
    const { formatPretty } = await import("./diagnostics.ts");
    printError(`${formatPretty(error.diagnostics)}\n`);
  }
  printError(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}

run(process.argv.slice(2)).catch(report);
