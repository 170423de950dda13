import { resolve } from "node:path";
import type { Outcome } from "../../model/verdict.ts";
import { readText } from "../../util/text.ts";
import { allowanceFor } from "../supervision/deadline.ts";
import type { Selected } from "../judging/select.ts";
import type { Session } from "../session.ts";
import { perform, type Routine } from "../supervision/task.ts";
import { runCommand, runScript } from "./command.ts";
import { runModule } from "./module.ts";
import { protectPolicy } from "./self-protection.ts";

/** Throws on a failure. */
export function* runHandler(session: Session, selected: Selected): Routine<Outcome[]> {
  const { step, event } = selected;
  const { handler } = step;
  switch (handler.kind) {
    case "deny":
    case "ask":
      return [{ effect: handler.kind, reason: handler.reason }];
    case "context":
      return [{ effect: "context", text: handler.text }];
    case "context_file":
      return [{ effect: "context", text: readText(resolve(session.root, handler.file)) }];
    case "run":
      return yield* perform({ work: () => runCommand(session, selected, handler) });
    case "script":
      return yield* perform({ work: () => runScript(session, selected, handler) });
    case "module":
      return yield* runModule(session, selected);
    case "rulebook":
      throw new Error("a rulebook is opened when steps are selected");
    case "self_protection":
      return yield* perform({
        work: () => protectPolicy(event, session.stateDir),
        allowance: allowanceFor(step, session),
      });
  }
}
