import type { Command } from "commander";
import { UserError } from "../../model/diagnostic.ts";
import { approve } from "../../state/approvals.ts";
import { print } from "../output.ts";
import { currentStateDir } from "../state.ts";

export function register(program: Command): void {
  program
    .command("approve")
    .description("let the call that was denied with this code through, once, within five minutes")
    .argument("<code>", "the six characters from the denial")
    .action((code: string) => {
      const approval = approve(currentStateDir(), code);
      if (!approval) {
        throw new UserError(
          `no open request has the code "${code}" in this project; a code lasts five minutes and works once`,
        );
      }
      print(`Approved once, past ${approval.hooks.join(" and ")}: ${approval.what}`);
    });
}
