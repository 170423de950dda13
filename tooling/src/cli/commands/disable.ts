import type { Command } from "commander";
import { openProject } from "../../project/open.ts";
import { messageOf, UserError } from "../../model/diagnostic.ts";
import { setDisabled } from "../../state/switches.ts";
import { findHook } from "../find-hook.ts";
import { print } from "../output.ts";
import { currentStateDir } from "../state.ts";

export function register(program: Command): void {
  program
    .command("disable")
    .description("turn a hook off, for you and this project only; it takes effect at once")
    .argument("<id>", "the hook")
    .action((id: string) => {
      const { handler } = findHook(openProject(process.cwd()), id);
      if (handler.kind === "native") {
        const fix = "set `enabled: false`";
        throw new UserError(`"${id}" is a native hook, which its host runs without Wazir; ${fix}`);
      }
      try {
        setDisabled(currentStateDir(), id, true);
      } catch (error) {
        const fix = "WAZIR_HOME moves the state folder";
        throw new UserError(`"${id}" is still on, since that cannot be saved (${fix}): ${messageOf(error)}`);
      }
      print(`${id} is off for you in this project. \`wazir enable ${id}\` turns it back on.`);
    });
}
