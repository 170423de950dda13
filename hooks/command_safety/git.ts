import { resolve } from "node:path";
import type { Command } from "wazir-hooks";
import { has, valuesOf } from "../shared/flags.ts";
import { isTemporary } from "./removal.ts";
import type { Rule } from "./rule.ts";

const isGit = (command: Command, ...subcommands: string[]): boolean =>
  command.program === "git" && subcommands.includes(command.operands[0] ?? "") && !has(command, "--help");
const isForced = (command: Command): boolean => has(command, "-f", "--force");
const isDryRun = (command: Command): boolean => has(command, "-n", "--dry-run");

export const GIT_RULES: Rule[] = [
  {
    id: "git_reset_hard",
    harm: "git reset --hard throws away uncommitted work",
    instead: "Run `git stash` first, or use `git reset --keep`, which stops if work would be lost.",
    test: (command) =>
      (isGit(command, "reset") && has(command, "--hard")) ||
      (isGit(command, "read-tree") && has(command, "--reset") && has(command, "-u")),
  },
  {
    id: "git_clean",
    harm: "git clean deletes untracked files for good",
    instead: "List them with `git clean -n`, then remove by name the ones that you made.",
    test: (command) => isGit(command, "clean") && isForced(command) && !isDryRun(command),
  },
  {
    id: "git_discard",
    harm: "this overwrites uncommitted changes in the work tree",
    instead: "Put them aside with `git stash push -- <path>`, or undo your own change with an edit.",
    test: discards,
  },
  {
    id: "git_force_push",
    harm: "a forced push can overwrite other people's commits",
    instead: "Use `git push --force-with-lease`.",
    test: (command) =>
      isGit(command, "push") &&
      !isDryRun(command) &&
      (isForced(command) ||
        has(command, "--mirror") ||
        command.operands.some((word) => word.startsWith("+"))),
  },
  {
    id: "git_branch_delete",
    harm: "this deletes a branch even if its commits are nowhere else",
    instead: "Use `git branch -d`, which refuses an unmerged branch.",
    test: (command) =>
      isGit(command, "branch") &&
      (has(command, "-D") || (has(command, "-d", "--delete") && isForced(command))),
  },
  {
    id: "git_stash_drop",
    harm: "this deletes stashed work",
    instead: "Leave the stash, or use `git stash pop`, which drops it only once it is applied.",
    test: (command) => isGit(command, "stash") && ["drop", "clear"].includes(command.operands[1] ?? ""),
  },
  {
    id: "git_reflog_expire",
    harm: "this deletes the record from which lost commits are recovered",
    instead: "Leave the reflog; git expires old entries by itself.",
    test: (command) =>
      isGit(command, "reflog") &&
      ["expire", "delete", "drop"].includes(command.operands[1] ?? "") &&
      !isDryRun(command),
  },
  {
    id: "git_worktree_remove",
    harm: "this removes a worktree with its uncommitted work",
    instead: "Leave out --force; git then refuses only if work would be lost.",
    test: (command, { root }) => {
      const [, action, folder = ""] = command.operands;
      return (
        isGit(command, "worktree") &&
        action === "remove" &&
        isForced(command) &&
        !isTemporary(resolve(command.cwd, folder), root)
      );
    },
  },
  {
    id: "git_skip_hooks",
    harm: "this skips the repository's git hooks",
    instead: "Run it with the hooks, and fix what they report.",
    test: (command) => skipsHooks(command) || disablesHook(command),
  },
];

function discards(command: Command): boolean {
  // Choosing a side is how a conflict is resolved.
  if (has(command, "--ours", "--theirs")) return false;
  if (isGit(command, "restore")) return !has(command, "-S", "--staged") || has(command, "-W", "--worktree");
  if (isGit(command, "checkout-index")) return isForced(command) && !has(command, "--prefix");
  if (!isGit(command, "checkout", "switch")) return false;
  return "--" in command.values || isForced(command) || has(command, "--discard-changes");
}

function disablesHook({ program, args, operands, cwd }: Command): boolean {
  const disables =
    program === "chmod" ? args.some((arg) => /^[augo]*-x$/.test(arg)) : ["rm", "mv"].includes(program);
  const paths = program === "mv" ? operands.slice(0, -1) : operands;
  return disables && paths.some((path) => /\/\.git\/hooks(\/[a-z*-]+)?$/.test(resolve(cwd, path)));
}

function skipsHooks(command: Command): boolean {
  const isHooksPath = (setting = ""): boolean => setting.toLowerCase().split("=")[0] === "core.hookspath";
  if (isGit(command, "config")) {
    return isHooksPath(command.operands.at(-2)) && ["", "/dev/null"].includes(command.operands.at(-1) ?? "");
  }
  if (!isGit(command, "commit", "push", "merge", "pull", "rebase", "am", "cherry-pick", "revert")) {
    return false;
  }
  const { HUSKY, LEFTHOOK, HUSKY_SKIP_HOOKS, SKIP, OVERCOMMIT_DISABLE } = command.env ?? {};
  return (
    has(command, "--no-verify") ||
    (isGit(command, "commit") && has(command, "-n")) ||
    valuesOf(command, "-c").some((setting) => isHooksPath(setting)) ||
    [HUSKY, LEFTHOOK].some((value) => value === "0" || value === "false") ||
    Boolean(HUSKY_SKIP_HOOKS || SKIP || OVERCOMMIT_DISABLE)
  );
}
