import { isWithin } from "../../match/paths.ts";
import type { Lookups } from "../../shell/shell.ts";
import { attempt } from "../../util/errors.ts";
import { checkoutAround } from "../../util/git-folder.ts";
import { exec } from "../handlers/exec.ts";

/** For all the questions of one line. */
const TIMEOUT_MS = 2000;
const GIT = ["git", "--no-optional-locks", "-c", "core.fsmonitor=false"];
const LISTERS = { tar: ["tar", "-tf"], zip: ["unzip", "-Z1"] };

/** Answers the questions of one shell line that take another program. */
export function lookupsIn(root: string): Lookups {
  let deadline: number | undefined;
  function outputOf(command: string[], cwd: string, env?: Record<string, string>): string | undefined {
    const timeoutMs = (deadline ??= Date.now() + TIMEOUT_MS) - Date.now();
    const result = attempt(() => exec(command, { cwd, env, timeoutMs }));
    return result?.exitCode === 0 ? result.stdout : undefined;
  }

  return {
    askGit(cwd, args) {
      // Only in the project's own repository: another's config could name programs for git to start.
      const own = attempt(() => checkoutAround(root));
      if (!own || attempt(() => checkoutAround(cwd))?.commonDir !== own.commonDir) return undefined;
      return outputOf([...GIT, ...args], cwd);
    },
    listArchive(file, format, destination) {
      if (!isWithin(destination, root) && !isWithin(root, destination)) return undefined;
      // In a locale without UTF-8, names come out escaped.
      return outputOf([...LISTERS[format], file], root, { LC_ALL: "C.UTF-8" })
        ?.split("\n")
        .filter(Boolean);
    },
  };
}
