import { FILES_PLACEHOLDER } from "../../model/files-placeholder.ts";
import type { ExecOptions, ExecResult } from "../../sdk/context.ts";
import { builtin } from "../../util/builtin.ts";
import { elapsedMs } from "../../util/clock.ts";
import { attempt, codeOf } from "../../util/errors.ts";
import { msLeft, type Allowance } from "../supervision/deadline.ts";
import { TimedOut } from "../judging/failure.ts";

type Options = ExecOptions & { cwd: string; timeoutMs: number };

const MAX_OUTPUT_MB = 32;
/** Below the 128 KB that Linux allows one argument, since `npx` and the like join theirs into one. */
const BATCH_BYTES = 100_000;
const QUOTES_AND_SPACE = 3;

/**
 * Runs a shell line or an argument list to its end. Past its time, it is ended with its children.
 * With more files than a command line holds, it runs once for each batch, and fails if one of them does.
 */
export function exec(command: string | string[], options: Options): ExecResult {
  const allowance = { ms: options.timeoutMs, until: elapsedMs() + options.timeoutMs };
  const results = batchesOf(options.files ?? []).map((files) =>
    execOnce(command, { ...options, files }, allowance),
  );
  return {
    exitCode: results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0,
    stdout: results.map(({ stdout }) => stdout).join(""),
    stderr: results.map(({ stderr }) => stderr).join(""),
  };
}

function batchesOf(files: string[]): string[][] {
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

function execOnce(command: string | string[], options: Options, allowance: Allowance): ExecResult {
  const { cwd, env, stdin = "", files = [] } = options;
  const timeoutMs = msLeft(allowance);
  if (timeoutMs < 1) throw new TimedOut(Math.max(0, allowance.ms));
  const [program = "", ...args] =
    typeof command === "string"
      ? ["sh", "-c", command.replace(FILES_PLACEHOLDER, () => '"$@"'), "sh", ...files]
      : command.flatMap((word) => (word === "{files}" ? files : word));

  const spawnOptions = {
    cwd,
    env: { ...process.env, ...env },
    input: stdin,
    timeout: Math.ceil(timeoutMs),
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT_MB * 1024 * 1024,
    // A process group of its own, so that its children can be ended too.
    detached: process.platform !== "win32",
  } as const;
  const { spawnSync } = builtin("child_process");
  const { error, pid, status, signal, stdout, stderr } = spawnSync(program, args, spawnOptions);

  // EPIPE: it did not read its stdin, which is its right.
  if (error && codeOf(error) !== "EPIPE") {
    if (pid) attempt(() => process.kill(-pid, "SIGKILL"));
    // With a status, it had finished, and only a child that it left behind held its output open.
    if (status === null || codeOf(error) !== "ETIMEDOUT") throw explain(error, program, cwd, allowance.ms);
  }
  if (status === null) throw new Error(`it was killed by ${signal}`);
  return { exitCode: status, stdout: stdout.toString(), stderr: stderr.toString() };
}

function explain(error: Error, program: string, cwd: string, timeoutMs: number): Error {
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
