import { spawn } from "node:child_process";

export interface Running {
  /** Its exit code. A program that cannot start, or is killed, gives -1. */
  exited: Promise<number>;
  /** Its stdout and stderr so far. */
  output(): string;
  /** Ends it with its children. */
  kill(): void;
}

export interface Surroundings {
  cwd: string;
  env: Record<string, string>;
}

const running = new Set<Running>();

/** Starts a program in a process group of its own, with stdin closed. */
export function start(program: string, args: string[], surroundings: Surroundings): Running {
  const child = spawn(program, args, { ...surroundings, stdio: ["ignore", "pipe", "pipe"], detached: true });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  const started: Running = {
    exited: new Promise((resolve) => {
      child.on("error", (error) => (output += error.message));
      child.on("close", (code) => {
        running.delete(started);
        resolve(code ?? -1);
      });
    }),
    output: () => output,
    kill() {
      if (child.pid === undefined || !running.has(started)) return;
      try {
        process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
      // A child that left the group may still hold the pipes.
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
  running.add(started);
  return started;
}

export function killAll(): void {
  for (const started of running) started.kill();
}

/** How long a program may take for one step. Generous, since it only matters when something hangs. */
export const PATIENCE_MS = 90_000;

export interface Finished {
  code: number;
  output: string;
}

export async function finish(program: string, args: string[], surroundings: Surroundings): Promise<Finished> {
  const started = start(program, args, surroundings);
  const timer = setTimeout(started.kill, PATIENCE_MS);
  const code = await started.exited;
  clearTimeout(timer);
  return { code, output: started.output() };
}
