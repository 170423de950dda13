import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const REPO = fileURLToPath(new URL("../../..", import.meta.url));
export const WAZIR = join(REPO, "dist/wazir.cjs");

export interface RunOptions {
  stdin?: string | object;
  cwd?: string;
  env?: Record<string, string>;
}

/** A temporary project with a HOME of its own, removed when the test ends. */
export function project(files: Record<string, string> = {}) {
  const base = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "wazir-test-")));
  onTestFinished(() => fs.rmSync(base, { recursive: true, force: true }));
  const root = join(base, "my [prøject]");
  const home = join(base, "home");
  fs.mkdirSync(root);
  fs.mkdirSync(home);
  const env = { PATH: process.env.PATH, HOME: home };
  const path = (file: string) => join(root, file);

  function write(file: string, text: string) {
    fs.mkdirSync(dirname(path(file)), { recursive: true });
    fs.writeFileSync(path(file), text);
  }

  function script(file: string, text: string) {
    write(file, text);
    fs.chmodSync(path(file), 0o755);
  }

  function exec(program: string, args: string[] = [], options: RunOptions = {}) {
    const { stdin = "" } = options;
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: path(options.cwd ?? "."),
      env: { ...env, ...options.env },
      input: typeof stdin === "string" ? stdin : JSON.stringify(stdin),
      encoding: "utf8",
      maxBuffer: Infinity,
      // The test runner cannot interrupt a synchronous wait.
      timeout: 60_000,
      killSignal: "SIGKILL",
    });
    return { code: status, stdout, stderr };
  }

  const wazir = (args: string[], options?: RunOptions) => exec(process.execPath, [WAZIR, ...args], options);

  for (const [file, text] of Object.entries(files)) write(file, text);
  return {
    root,
    home,
    env,
    path,
    write,
    script,
    exec,
    wazir,
    read: (file: string) => fs.readFileSync(path(file), "utf8"),
    exists: (file: string) => fs.existsSync(path(file)),
    git: (...args: string[]) =>
      exec("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]),

    /** Builds the packages, and copies those of these hosts into the project. */
    deploy(...hosts: string[]) {
      const built = wazir(["export", "build"]);
      if (built.code !== 0) throw new Error(built.stdout + built.stderr);
      for (const host of hosts) fs.cpSync(path(`exports/hosts/${host}`), root, { recursive: true });
    },

    /** Calls the deployed dispatcher as a host would. `json` is its answer, if that is JSON. */
    dispatch(host: string, event: string, payload: string | object, options: RunOptions = {}) {
      const args = [path(".wazir/hook.cjs"), host, event];
      const result = exec(process.execPath, args, { ...options, stdin: payload });
      return { ...result, json: result.stdout.startsWith("{") ? JSON.parse(result.stdout) : undefined };
    },
  };
}

export type TestProject = ReturnType<typeof project>;
