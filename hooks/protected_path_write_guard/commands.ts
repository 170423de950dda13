import { existsSync } from "node:fs";
import type { CommandDefinition, CommandReport } from "wazir-hooks";
import { explainingSandbox, reportRestore } from "../shared/restored.ts";
import { baselineFile, noBaseline } from "./baseline.ts";
import type * as Module from "./hook.ts";
import type { Arguments } from "./restore.ts";
import type { PathGuardContext, Options } from "./rules.ts";

const NOTHING_CHANGED = "No protected file has changed.";

export const commands: CommandDefinition<Options>[] = [
  {
    usage: "restore [path...]",
    description: "put changed protected files back, after saving what that replaces",
    flags: { "--undo": "Return what the latest restore replaced (for the human only)" },
    run: ({ args, flags }, hook) =>
      flags["undo"] ? hook.versions.store().locked(() => undo(hook, args)) : restoreAndReport(hook, args),
  },
  {
    usage: "accept [path...]",
    description: "keep the changes to protected files (for the human only)",
    run({ args }, hook) {
      const accepted = requireGuard(hook).acceptChanged(hook, args);
      return {
        text: accepted.map((path) => `accepted  ${path}`).join("\n") || NOTHING_CHANGED,
        json: { accepted },
      };
    },
  },
];

/**
 * The guard's own code does the work, so that a package without the guard need not carry it. Where there is no
 * baseline, that code has never run, and is not run now.
 */
function guardOf(hook: PathGuardContext): typeof Module | undefined {
  return existsSync(baselineFile(hook)) ? (hook.ownModule() as typeof Module | undefined) : undefined;
}

function requireGuard(hook: PathGuardContext): typeof Module {
  const guard = guardOf(hook);
  if (!guard) throw noBaseline(hook);
  return guard;
}

function restoreAndReport(hook: PathGuardContext, args: Arguments): CommandReport {
  const restored = explainingSandbox(
    "Wazir's hook does it right after an agent's call, and says so. If it does not, ask the user to run this command.",
    () => requireGuard(hook).restore(hook, args),
  );
  const undoing = `What was replaced is saved as ${restored.replaced}; \`wazir restore --undo\` returns it.`;
  return reportRestore(restored, [
    restored.replaced ? undoing : restored.failed.length === 0 && NOTHING_CHANGED,
  ]);
}

function undo(hook: PathGuardContext, args: Arguments): CommandReport {
  if (args.some(Boolean)) {
    throw new Error("--undo takes no paths: it returns all that the latest restore replaced.");
  }
  const restored = hook.versions.snapshots().undoRestore();
  if (!restored) throw new Error("There is no restore to undo.");
  guardOf(hook)?.acceptUndone(hook, [...restored.written, ...restored.removed]);
  return reportRestore(restored, [
    restored.replaced ? `What this replaced is saved as ${restored.replaced}.` : "It is undone already.",
  ]);
}
