import type { Command } from "commander";
import { UserError } from "../../model/diagnostic.ts";
import { openProject } from "../../project/open.ts";
import { disabledHooks, setDisabled } from "../../state/switches.ts";
import { findHook } from "../find-hook.ts";
import { print } from "../output.ts";
import { currentStateDir } from "../state.ts";

export function register(program: Command): void {
  program
    .command("enable")
    .description("turn back on a hook that you turned off")
    .argument("<id>", "the hook")
    .action((id: string) => {
      const stateDir = currentStateDir();
      if (disabledHooks(stateDir).includes(id)) {
        setDisabled(stateDir, id, false);
        return print(`${id} is on again.`);
      }
      const { enabled, place } = findHook(openProject(process.cwd()), id);
      if (!enabled) {
        const where = `${place.file}:${place.line}`;
        throw new UserError(`${where} has \`enabled: false\` for "${id}"; change it there`);
      }
      print(`${id} is already on.`);
    });
}
