import { clip, type CommandDefinition, type CommandInput, type JsonObject } from "wazir-hooks";
import { newCapturePath, takeReserved, TERMINAL_CALL } from "../shared/routes.ts";
import { capture, type Options } from "./capture.ts";

const CALL_FLAGS = { "--command <c>": "the command that ran", "--exit-code <n>": "its exit code" };

export const commands: CommandDefinition<Options>[] = [
  {
    usage: "capture event",
    startsRun: true,
    description: "add a command and its exit code to the run's record",
    flags: CALL_FLAGS,
    run({ flags }, { run }) {
      if (!flags["command"]) throw new Error('name the command that ran: --command "npm test"');
      run.append(callEntry(flags, resultOf(flags)));
      return { text: `Recorded in run ${run.id}.`, json: { run: run.id, run_dir: run.dir } };
    },
  },
  {
    usage: "capture output",
    startsRun: true,
    description: "save stdin as a capture, and print its digest",
    flags: CALL_FLAGS,
    run({ flags, stdin }, { run, options }) {
      const result = resultOf(flags);
      const output = stdin();
      const path = takeReserved(run, TERMINAL_CALL) ?? newCapturePath(run, "output");
      const { fields, digest } = capture(run, path, { ...result, output }, options);
      run.append(callEntry(flags, { ...result, ...fields }));
      return { text: digest, json: { run: run.id, capture_path: path, digest } };
    },
  },
];

function resultOf({ exitCode: given }: CommandInput["flags"]): { exitCode?: number; failed?: boolean } {
  if (given === undefined) return {};
  if (!/^-?\d+$/.test(String(given))) throw new Error(`--exit-code takes a whole number, not "${given}"`);
  return { exitCode: Number(given), failed: Number(given) !== 0 };
}

function callEntry({ command }: CommandInput["flags"], fields: JsonObject): { type: string } & JsonObject {
  const line = typeof command === "string" ? clip(command) : undefined;
  return { type: "call", tool: "terminal", kind: "shell", command: line, writes: [], reads: [], ...fields };
}
