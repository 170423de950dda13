import type { AskGit } from "../../shell/shell.ts";
import { attempt } from "../../util/errors.ts";
import { checkoutAround } from "../../util/git-folder.ts";
import { exec } from "../handlers/exec.ts";

/** For all the questions of one line. */
const TIMEOUT_MS = 2000;
const GIT = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false"];

/** Only in the project's own repository: another's config could name programs for git to start. */
export function gitAsker(root: string): AskGit {
  let deadline: number | undefined;
  return (cwd, args) =>
    attempt(() => {
      const own = checkoutAround(root);
      if (!own || checkoutAround(cwd)?.commonDir !== own.commonDir) return undefined;
      deadline ??= Date.now() + TIMEOUT_MS;
      const { exitCode, stdout } = exec([...GIT, ...args], { cwd, timeoutMs: deadline - Date.now() });
      return exitCode === 0 ? stdout : undefined;
    });
}
