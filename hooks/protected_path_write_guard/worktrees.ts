import { existsSync, realpathSync } from "node:fs";
import { appendJsonLines, attempt, type Event, isWithin, readJsonLines, slashed } from "wazir-hooks";
import { routeKey } from "../shared/routes.ts";
import { startIfNew } from "./new-worktree.ts";
import type { PathGuardContext } from "./rules.ts";

/** A call whose line works in several worktrees. It is noted, so that no line has to be parsed after a call. */
interface Visit {
  call: string;
  roots: string[];
  /** The folders among them that were not there before the call. The line may add a worktree. */
  missing?: string[];
  time: number;
}

const fileOf = ({ run }: PathGuardContext): string => `${run.dir}/worktrees.ndjson`;

/** The hook as it is in the worktree of a folder. */
export function hookAt(hook: PathGuardContext, folder: string): PathGuardContext {
  const real = slashed(attempt(() => realpathSync.native(folder)) ?? folder);
  if (isPlainlyIn(real, hook.project.worktree)) return hook;
  const there = hook.inWorktree(real);
  return there.project.worktree === hook.project.worktree ? hook : { ...hook, ...there };
}

/** With no checkout between them, as after most `cd`s. */
const isPlainlyIn = (folder: string, top: string): boolean =>
  folder === top ||
  (isWithin(folder, top) &&
    !existsSync(`${folder}/.git`) &&
    isPlainlyIn(folder.slice(0, folder.lastIndexOf("/")), top));

/** Before a call: its own worktree, and those in which its commands can write. */
export function enterWorktrees(event: Event, hook: PathGuardContext): PathGuardContext[] {
  const folders = event.commands.flatMap(({ cwd, mayWrite }) => (mayWrite && cwd !== event.cwd ? cwd : []));
  const missing = folders.filter((folder) => !existsSync(folder));
  const all = withOwn(hook, folders);
  if (all.length + missing.length > 1) {
    const roots = [...all.map(({ project }) => project.worktree), ...missing];
    const visit: Visit = { call: routeKey(event), roots, missing, time: Date.now() };
    appendJsonLines(fileOf(hook), [visit]);
  }
  return all;
}

/** After a call, the same. Between turns, those of all the run's calls. */
export function enteredWorktrees(event: Event, hook: PathGuardContext): PathGuardContext[] {
  const visits = readJsonLines<Visit>(fileOf(hook)).filter(
    ({ call }) => event.trigger !== "post_tool" || call === routeKey(event),
  );
  const { missing = [], time = 0 } = (event.trigger === "post_tool" && visits.at(-1)) || {};
  for (const folder of new Set(missing)) startIfNew(hookAt(hook, folder), time);
  return withOwn(
    hook,
    visits.flatMap(({ roots }) => roots),
  );
}

function withOwn(hook: PathGuardContext, folders: string[]): PathGuardContext[] {
  if (folders.length === 0) return [hook];
  const found = [hook, ...[...new Set(folders)].map((folder) => hookAt(hook, folder))];
  const all = [...new Map(found.map((one) => [one.project.worktree, one])).values()];
  return all.length > 1 ? all.map((one) => ({ ...one, isOneOfSeveral: true })) : all;
}
