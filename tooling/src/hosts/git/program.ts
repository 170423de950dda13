import { builtin } from "../../util/builtin.ts";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** What git prints. Throws with git's own words if it fails. */
export function git(args: string[], options: { cwd?: string; input?: string } = {}): string {
  const { status, stdout, stderr, error } = builtin("child_process").spawnSync("git", args, {
    ...options,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (status !== 0) throw new Error(`git ${args[0]} failed: ${error?.message ?? stderr.trim()}`);
  return stdout;
}
