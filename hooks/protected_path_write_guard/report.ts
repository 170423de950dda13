import { lstatSync } from "node:fs";
import { join } from "node:path";
import { attempt, type Event, type HookContext, isWithin, notice, type OutcomeOf, redact } from "wazir-hooks";
import { protectedFiles } from "./files.ts";

// Finds the protected files that changed in a turn, by listing them at its start and at its end.

type Hook = HookContext<unknown>;

const MOST_NAMED = 10;
const BUILT = "export_built";
const listingFile = (hook: Hook): string => `${hook.id}.v1.txt`;

export function saveListing(event: Event, hook: Hook, globs: string[]): void {
  if (!event.subagent && globs.length > 0) hook.run.write(listingFile(hook), listFiles(event.root, globs));
}

export function noteExportBuild({ commands }: Event, hook: Hook): void {
  const builds = commands.some(({ operands }) =>
    operands.some((word, at) => word === "export" && operands[at + 1] === "build"),
  );
  if (builds) hook.state.run.set(BUILT, true);
}

export function reportChanges(event: Event, hook: Hook, globs: string[]): OutcomeOf<"notice"> | undefined {
  if (globs.length === 0) return undefined;
  const before = hook.run.read(listingFile(hook));
  const after = listFiles(event.root, globs);
  const built = hook.state.run.get(BUILT);
  if (built) hook.state.run.set(BUILT, undefined);
  if (before === after) return undefined;
  hook.run.write(listingFile(hook), after);
  if (before === undefined) return undefined;

  const seen = new Set(event.writes.map(({ path }) => path));
  const changed = differences(before, after).filter(
    (path) => !seen.has(path) && !(built && isWithin(path, "exports")),
  );
  if (changed.length === 0) return undefined;
  const more = changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more` : "";
  return notice(
    `Protected files changed during this turn: ${changed.slice(0, MOST_NAMED).join(", ")}${more}. Nothing was reverted.`,
  );
}

function differences(before: string, after: string): string[] {
  const [old, now] = [new Set(before.split("\n")), new Set(after.split("\n"))];
  const lines = [...old, ...now].filter((line) => line && old.has(line) !== now.has(line));
  return [...new Set(lines.map((line) => line.slice(line.indexOf("\t") + 1)))].sort();
}

/** A line for each protected file. Unlike the modification time, a program cannot set the change time back. */
function listFiles(root: string, globs: string[]): string {
  const lines = protectedFiles(root, globs).flatMap((path) => {
    const stats = attempt(() => lstatSync(join(root, path)));
    return stats && !stats.isDirectory() ? `${stats.ctimeMs} ${stats.size}\t${path}` : [];
  });
  // The saved list is redacted, so this one must be too if they are to compare equal.
  return redact(lines.join("\n"));
}
