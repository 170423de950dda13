import type { SpawnOptions } from "node:child_process";
import type { ExecOptions, ExecResult } from "../../sdk/context.ts";
import { builtin } from "../../util/builtin.ts";
import { elapsedMs } from "../../util/clock.ts";
import { codeOf } from "../../util/errors.ts";
import { ON_WINDOWS } from "../../util/paths.ts";
import { TimedOut } from "../judging/failure.ts";
import { msLeft, type Timeout } from "../supervision/deadline.ts";
import { commandLineOf, withExactNames } from "./command-line.ts";
import { killTree, MAX_OUTPUT_MB, spawnAndWait, type SpawnResult } from "./spawn.ts";

type Options = ExecOptions & { cwd: string; timeoutMs: number };
type Command = string | string[];

/** Linux allows one argument 128 KB, and `npx` joins its own into one. cmd.exe allows a line 8,191 characters. */
const BATCH_BYTES = ON_WINDOWS ? 6000 : 100_000;
const QUOTES_AND_SPACE = 3;

/**
 * Runs a shell line or an argument list to its end. Past its time, it is ended with its children.
 * With more files than a command line holds, it runs once for each batch, and fails if one of them does.
 */
export function exec(command: Command, options: Options): ExecResult {
  const timeout = allowanceOf(options);
  const results = batchesOf(options.files).map((files) => {
    const [program, args, settings] = spawnArguments(command, files, options, timeout);
    const ended = builtin("child_process").spawnSync(program, args, {
      ...settings,
      maxBuffer: MAX_OUTPUT_MB << 20,
    });
    if (ended.error && codeOf(ended.error) !== "EPIPE") killTree(ended.pid);
    return resultOf(ended, program, options);
  });
  return combined(results);
}

/** The same, without holding up the process. */
export async function execAsync(command: Command, options: Options): Promise<ExecResult> {
  const timeout = allowanceOf(options);
  const results: ExecResult[] = [];
  for (const files of batchesOf(options.files)) {
    const [program, args, settings] = spawnArguments(command, files, options, timeout);
    results.push(resultOf(await spawnAndWait(program, args, settings), program, options));
  }
  return combined(results);
}

const allowanceOf = ({ timeoutMs }: Options): Timeout => ({
  ms: timeoutMs,
  until: elapsedMs() + timeoutMs,
});

function batchesOf(files: string[] = []): string[][] {
  const batches: string[][] = [[]];
  let bytes = 0;
  for (const file of files) {
    const size = Buffer.byteLength(file) + QUOTES_AND_SPACE;
    if (bytes + size > BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(file);
    bytes += size;
  }
  return batches;
}

function spawnArguments(
  command: Command,
  files: string[],
  { cwd, env, stdin = "" }: Options,
  timeout: Timeout,
): [program: string, args: string[], settings: SpawnOptions & { input: string; timeout: number }] {
  const timeoutMs = msLeft(timeout);
  if (timeoutMs < 1) throw new TimedOut(Math.max(0, timeout.ms));
  const line = withExactNames(commandLineOf(command, files), files, cwd);
  const settings = {
    cwd,
    env: { ...process.env, ...env, ...line.env },
    input: stdin,
    timeout: Math.ceil(timeoutMs),
    killSignal: "SIGKILL",
    // A process group of its own, so that its children can be ended too.
    detached: !ON_WINDOWS,
    windowsHide: true,
    windowsVerbatimArguments: line.verbatim,
  } as const;
  return [line.program, line.args, settings];
}

function resultOf(
  { error, status, signal, stdout, stderr }: SpawnResult,
  program: string,
  options: Options,
): ExecResult {
  // EPIPE: it did not read its stdin, which is its right. A timeout with a status: it had finished, and only
  // a child that it left behind held its output open.
  const harmless = codeOf(error) === "EPIPE" || (codeOf(error) === "ETIMEDOUT" && status !== null);
  if (error && !harmless) throw explain(error, program, options);
  if (status === null) throw new Error(`it was killed by ${signal}`);
  return { exitCode: status, stdout: stdout.toString(), stderr: stderr.toString() };
}

function combined(results: ExecResult[]): ExecResult {
  return {
    exitCode: results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0,
    stdout: results.map(({ stdout }) => stdout).join(""),
    stderr: results.map(({ stderr }) => stderr).join(""),
  };
}

function explain(error: Error, program: string, { cwd, timeoutMs }: Options): Error {
  switch (codeOf(error)) {
    case "ETIMEDOUT":
      return new TimedOut(timeoutMs);
    case "ENOBUFS":
      return new Error(`it printed more than ${MAX_OUTPUT_MB} MB`);
    case "ENOENT":
      return new Error(`the program "${program}" or the folder "${cwd}" was not found`);
    default:
      return new Error(`"${program}" could not be started (${codeOf(error) ?? error.message})`);
  }
}
