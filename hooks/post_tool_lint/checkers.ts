import { clip, type FileAccess, type HookContext, pathSet } from "wazir-hooks";
import { asArgument, outputOf, withFiles } from "../shared/user-command.ts";

/** What a shell exits with when it cannot start the program. */
const NOT_STARTED = [126, 127];
const MAX_OUTPUT_LENGTH = 2000;

/** The user's commands that check this file. */
export function checkersFor(file: FileAccess, checkers: Record<string, string>): string[] {
  return Object.entries(checkers)
    .filter(([glob]) => pathSet([glob]).find(file))
    .map(([, command]) => command);
}

/** What the command says is wrong with the file; nothing if it passes. */
export function runChecker(
  command: string,
  file: FileAccess,
  hook: HookContext<unknown>,
): string | undefined {
  const result = hook.exec(withFiles(command), { files: [asArgument(file, hook.project.root)] });
  const { exitCode } = result;
  if (exitCode === 0) return undefined;
  const output = clip(outputOf(result), MAX_OUTPUT_LENGTH);
  if (NOT_STARTED.includes(exitCode)) throw new Error(`the checker \`${command}\` did not start: ${output}`);
  return output || `\`${command}\` exited with ${exitCode}`;
}
