import { resolve } from "node:path";
import type { Outcome } from "../../model/verdict.ts";
import { readText } from "../../util/text.ts";
import { allowanceFor, interruptibly } from "../deadline.ts";
import type { Selected } from "../select.ts";
import type { Session } from "../session.ts";
import { runCommand, runScript } from "./command.ts";
import { runModule } from "./module.ts";
import { protectPolicy } from "./self-protection.ts";

/** Throws on a failure. */
export function runHandler(session: Session, selected: Selected): Outcome[] | Promise<Outcome[]> {
  const { handler } = selected.step;
  switch (handler.kind) {
    case "deny":
    case "ask":
      return [{ effect: handler.kind, reason: handler.reason }];
    case "context":
      return [{ effect: "context", text: handler.text }];
    case "context_file":
      return [{ effect: "context", text: readText(resolve(session.root, handler.file)) }];
    case "run":
      return runCommand(session, selected, handler);
    case "script":
      return runScript(session, selected, handler);
    case "module":
      return runModule(session, selected);
    case "self_protection":
      return interruptibly(allowanceFor(selected.step, session), () =>
        protectPolicy(selected.event, session.stateDir),
      );
  }
}
