import type { Command } from "commander";

/** A file in commands/, named after the command that it registers. */
export interface CommandModule {
  /** Its action works from `process.cwd()`, throws `UserError`, and may set `process.exitCode`. */
  register(program: Command): void;
}
