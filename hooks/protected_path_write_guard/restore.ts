import {
  absolutePath,
  cliWords,
  context,
  type Event,
  isWithin,
  nameWithin,
  type OutcomeOf,
  type Restored,
} from "wazir-hooks";
import { reportRestore, STATE_IS_READ_ONLY } from "../shared/restored.ts";
import { type Baseline, loadBaseline, noBaseline } from "./baseline.ts";
import { branchesOf } from "./branches.ts";
import { hasHeadMoved } from "./git-versions.ts";
import type { PathGuardContext } from "./rules.ts";
import { findTouched } from "./search.ts";
import { hookAt } from "./worktrees.ts";

export type Arguments = (string | undefined)[];

/** Saves these files, and then makes them as the baseline has them. */
export function putBack(
  hook: PathGuardContext,
  { versions, links }: Baseline,
  paths: string[],
  cause: string,
): Restored {
  const wanted = new Map(paths.map((path) => [path, versions.get(path) ?? null]));
  return hook.versions.store().restore(wanted, `Before ${cause}`, links);
}

export function restore(hook: PathGuardContext, args: Arguments, cwd?: string): Restored {
  return hook.versions.store().locked(() => {
    const { baseline, paths } = findChanged(hook, args, cwd);
    return putBack(hook, baseline, paths, "wazir restore");
  });
}

/** Hooks run outside the host's sandbox, so this does the `wazir restore` that the sandbox has stopped. */
export function finishRestore(event: Event, hook: PathGuardContext): OutcomeOf<"context">[] {
  if (!event.shell?.includes("restore") || !event.output?.includes(STATE_IS_READ_ONLY) || hook.observing) {
    return [];
  }
  return event.commands.flatMap((command) => {
    const [first, ...paths] = cliWords(command) ?? [];
    if (first !== "restore" || command.args.includes("--undo")) return [];
    const { text } = reportRestore(restore(hookAt(hook, command.cwd), paths, command.cwd), []);
    return text ? context(`Wazir has now run that restore for you, outside the sandbox:\n${text}`) : [];
  });
}

function readBaseline(hook: PathGuardContext): Baseline {
  const baseline = loadBaseline(hook);
  if (baseline) return baseline;
  throw noBaseline(hook);
}

/**
 * The baseline for the branch that is now checked out, and the protected files that differ from it: at or below
 * these paths, by default all.
 */
export function findChanged(
  hook: PathGuardContext,
  args: Arguments,
  cwd = process.cwd(),
): { baseline: Baseline; paths: string[] } {
  const root = hook.project.worktree;
  const baseline = readBaseline(hook);
  const store = hook.versions.store();
  // The baseline keeps its old stamps, or the next check would miss these changes.
  const seen = { ...baseline, stamps: new Map(baseline.stamps), farStamps: new Map(baseline.farStamps) };
  const stale = [...findTouched(root, seen, true).keys()];
  const branches = branchesOf(hook, baseline);
  const followed = (hasHeadMoved(baseline) && branches?.follow()) || [];
  const standing = new Set(baseline.changes.map(({ path }) => path));
  branches?.takeBrought(stale.filter((path) => !standing.has(path)));
  const touched = [...stale, ...followed, ...standing];
  const known = [...seen.stamps.keys(), ...followed];

  const folders = args.flatMap((arg) => {
    if (arg === undefined) return [];
    // Messages name files from the root, wherever the agent is.
    const names = [cwd, root].flatMap((folder) => nameWithin(root, absolutePath(folder, arg)) ?? []);
    const name = names.find((folder) => known.some((path) => isWithin(path, folder)));
    if (name === undefined) throw new Error(`${arg} is not a protected file, and holds none.`);
    return name;
  });
  const paths = [...new Set(touched)]
    .filter((path) => folders.length === 0 || folders.some((folder) => isWithin(path, folder)))
    .filter((path) => !store.isUnchanged(path, baseline.versions.get(path) ?? null))
    .sort();
  return { baseline, paths };
}
