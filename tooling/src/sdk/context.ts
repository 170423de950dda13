import type { Command } from "../model/command.ts";
import type { FileAccess } from "../model/files.ts";
import type { JsonObject } from "../model/json.ts";
import type { Run, Store } from "../model/state.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Versions } from "../model/versions.ts";

/** An item of `protected_paths` in its long form. */
export interface PathSetting {
  path: string;
  onChange: "report" | "restore";
  /** The command patterns as written. */
  writers: string[];
  isWriter(command: Command): boolean;
}

export interface Project {
  /** Absolute. */
  root: string;
  /** The root in the git worktree that the call is in. Paths in `versions` start there. */
  worktree: string;
  /** The manifest's `protected_paths`. */
  protectedPaths: string[];
  /** Those of them that have settings of their own. */
  pathSettings: PathSetting[];
  /** The words that call Wazir's commands, also where Wazir is not installed. */
  cli: string;
  /** Globs for the policy's own files: the manifest's, `.wazir`, and the hosts' hook configs. */
  policyPaths: string[];
  /** The current git branch of a folder, by default the root. */
  branch(folder?: string): string | undefined;
  /** The project's runs, the latest first. */
  runs(): Run[];
}

export type LogLevel = "debug" | "info" | "warn" | "error";

export interface LogRecord extends JsonObject {
  level: LogLevel;
  hook: string;
  message: string;
}

/** Writes JSON lines to the run's record, and never to stdout or stderr. */
export interface Logger extends Record<LogLevel, (message: string, fields?: JsonObject) => void> {
  /** Returns a function that ends the subscription. */
  subscribe(listener: (record: LogRecord) => void): () => void;
}

export interface ExecOptions {
  /** By default the project root. */
  cwd?: string;
  /** Added to the environment. */
  env?: Record<string, string>;
  stdin?: string;
  /** At most what is left of the hook's own time. */
  timeoutMs?: number;
  /** What `{files}` in a shell line stands for. They are passed as arguments, never spliced in as text. */
  files?: string[];
}

export interface ExecResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** A handler's second argument. */
export interface HookContext<Options = JsonObject> {
  id: string;
  /** The hook's `with`. */
  options: Options;
  /** The paths that the hook's `match` selected; without `writes` or `reads`, all that are written. */
  files: FileAccess[];
  project: Project;
  state: { run: Store; project: Store };
  versions: Versions;
  /** These two as they would be for a call in this folder, if that is in another worktree of the repository. */
  inWorktree(folder: string): Pick<HookContext, "project" | "versions">;
  /** No real call stands behind the event, as in `explain`, `test` and `replay`. */
  dryRun: boolean;
  /** `mode: observe`: what the hook returns is only logged, and it should leave the project as it is. */
  observing: boolean;
  run: Run;
  logger: Logger;
  /**
   * Adds this tool call to the run's record as one `call` entry, however many hooks ask for it.
   * Each hook's `fields` are merged into that entry.
   */
  recordCall(fields?: JsonObject): void;
  /** For a standard hook's commands: the exports of the hook's module. Nothing if the package lacks it. */
  ownModule(): unknown;
  /** Calls this once all hooks have answered, with what the host is told. It can no longer change that. */
  onVerdict(listener: (verdict: Verdict) => void): void;
  /** Runs a shell line or an argument list. Throws if it cannot start, or times out, which ends its children. */
  exec(command: string | string[], options?: ExecOptions): ExecResult;
  /**
   * Calls the module's exported job of this name in a detached process, and returns at once.
   * An agent that the job starts does not set this hook off again.
   */
  background(job: string, data?: JsonObject, options?: { timeoutMs?: number }): void;
}
