import { existsSync } from "node:fs";
import {
  absolutePath,
  checkoutAround,
  type Command,
  type Event,
  isWithin,
  nameWithin,
  statsOf,
} from "wazir-hooks";
import { has, valuesOf } from "../shared/flags.ts";
import { gitLines } from "../shared/git-names.ts";
import { isDryRun, isForced, isGit, isStash } from "./git-command.ts";
import type { SafetyContext } from "./rule.ts";

/** An agent may undo its own edits, file by file. A copy is kept, since the user may have edited them too. */
export function discardsWork(command: Command, event: Event, hook: SafetyContext): boolean {
  const paths = discarded(command);
  if (!paths) return false;
  const removes = isGit(command, "rm");
  if (!removes && (paths.length === 0 || paths.some((path) => isWholeTree(path, command, event)))) {
    return true;
  }
  // The disk does not yet show what the line is about to bring back.
  const earlier = event.commands.slice(0, event.commands.indexOf(command));
  if (earlier.some((other) => isStash(other, "pop", "apply"))) return true;

  const changed = changedFiles(command, paths, hook);
  if (!changed) return !removes;
  if (changed.length === 0) return false;
  const subject = `Before git ${command.args.join(" ")}`;
  return !wereClean(changed, command, event, hook) || hook.versions.keep(changed, subject).skipped.length > 0;
}

/** The paths whose changes a command throws away; an empty list is all of them. */
function discarded(command: Command): string[] | undefined {
  // Choosing a side is how a conflict is resolved.
  if (has(command, "--ours", "--theirs")) return undefined;
  const named = command.operands.slice(1);
  if (isGit(command, "restore")) {
    return !has(command, "-S", "--staged") || has(command, "-W", "--worktree") ? named : undefined;
  }
  if (isGit(command, "rm", "checkout-index")) {
    return isForced(command) && !isDryRun(command) && !has(command, "--cached", "--prefix")
      ? named
      : undefined;
  }
  const discards = "--" in command.values || isForced(command) || has(command, "--discard-changes");
  return discards ? valuesOf(command, "--") : undefined;
}

/** Or may be: a pattern, or a name that only running the line would tell. */
function isWholeTree(path: string, { cwd }: Command, { worktree }: Event): boolean {
  const absolute = absolutePath(cwd, path);
  if (isWithin(cwd, absolute) || isWithin(worktree, absolute)) return true;
  return /^:|[*$]/.test(path) && !existsSync(absolute);
}

/** The absolute paths of the files with uncommitted changes. Nothing if git cannot tell. */
function changedFiles({ cwd }: Command, paths: string[], { exec }: SafetyContext): string[] | undefined {
  const top = checkoutAround(absolutePath(cwd))?.top;
  const status =
    top && gitLines(exec, { cwd }, "status", "--porcelain", "--no-renames", "-uall", "--", ...paths);
  if (!top || !status) return undefined;
  const named = new Set(paths.map((path) => absolutePath(cwd, path)));
  return status.flatMap((line) => {
    const file = absolutePath(top, line.slice(3));
    // Git leaves alone what is untracked in a folder, and a deleted file has nothing to lose.
    return (!line.startsWith("??") || named.has(file)) && statsOf(file) ? [file] : [];
  });
}

function wereClean(
  files: string[],
  { cwd }: Command,
  { worktree: root }: Event,
  { versions }: SafetyContext,
): boolean {
  const dirty = versions.dirtyAtTurnStart();
  if (!dirty || checkoutAround(absolutePath(cwd))?.top !== checkoutAround(root)?.top) return false;
  const names = new Set(dirty);
  return files.map((file) => nameWithin(root, file)).every((name) => name !== undefined && !names.has(name));
}
