import { absolutePath, type Command, type Event } from "wazir-hooks";
import { askGit } from "../shared/ask-git.ts";
import { has, valuesOf } from "../shared/flags.ts";
import { isTemporary } from "../shared/temporary.ts";
import { discardsWork } from "./discard.ts";
import { isDryRun, isForced, isGit, isStash } from "./git-command.ts";
import type { SafetyContext, Rule } from "./rule.ts";

const MAIN_BRANCHES = ["main", "master", "trunk", "develop"];

export const GIT_RULES: Rule[] = [
  {
    id: "git_reset_hard",
    harm: "git reset --hard throws away uncommitted work",
    instead: ({ commands }) =>
      "Use `git reset --keep` in its place, which stops if work would be lost." +
      (commands.some((command) => isStash(command, "push", "save"))
        ? ""
        : " `git stash` puts changes aside."),
    git: ["reset", "read-tree"],
    test: (command) =>
      (isGit(command, "reset") && has(command, "--hard")) ||
      (isGit(command, "read-tree") && has(command, "--reset") && has(command, "-u")),
  },
  {
    id: "git_clean",
    harm: "git clean deletes untracked files for good",
    instead: "List them with `git clean -n`, then remove by name the ones that you made.",
    git: ["clean"],
    test: (command) => isForced(command) && !isDryRun(command),
  },
  {
    id: "git_discard",
    harm: "this overwrites uncommitted changes that may not be yours",
    instead: "Name only files that were clean when this turn began, or use `git stash push -- <path>`.",
    git: ["checkout", "checkout-index", "restore", "rm", "switch"],
    test: discardsWork,
  },
  {
    id: "git_force_push",
    harm: "a forced push can overwrite other people's commits",
    instead: "Use `git push --force-with-lease`.",
    anywhere: true,
    git: ["push"],
    test: (command, _, hook) =>
      !isDryRun(command) &&
      (isForced(command) ||
        has(command, "--mirror") ||
        command.operands.some((word) => word.startsWith("+")) ||
        (!has(command, "--tags") && isForcedBySetting(command, hook))),
  },
  {
    id: "git_push_delete",
    harm: "this deletes a main branch of the remote, or one whose commits are nowhere else",
    instead: "Merge the branch first, or ask the user to delete it.",
    anywhere: true,
    git: ["push"],
    test: deletesRemoteWork,
  },
  {
    id: "git_branch_delete",
    harm: "this deletes a branch even if its commits are nowhere else",
    instead: "Use `git branch -d`, which refuses an unmerged branch.",
    git: ["branch", "update-ref"],
    test: (command) =>
      (isGit(command, "branch") &&
        (has(command, "-D") || (has(command, "-d", "--delete") && isForced(command)))) ||
      (isGit(command, "update-ref") &&
        has(command, "-d") &&
        command.operands.some((ref) => /^(refs\/heads\/|HEAD$)/.test(ref))),
  },
  {
    id: "git_stash_drop",
    harm: "this deletes stashed work",
    instead: "Leave the stash, or use `git stash pop`, which drops it only once it is applied.",
    git: ["stash"],
    test: (command) => isStash(command, "drop", "clear"),
  },
  {
    id: "git_reflog_expire",
    harm: "this deletes the record from which lost commits are recovered",
    instead: "Leave the reflog; git expires old entries by itself.",
    git: ["reflog"],
    test: (command) => ["expire", "delete", "drop"].includes(command.operands[1] ?? "") && !isDryRun(command),
  },
  {
    id: "git_worktree_remove",
    harm: "this removes a worktree with its uncommitted work",
    instead: "Leave out --force; git then refuses only if work would be lost.",
    git: ["worktree"],
    test: (command, { root }) => {
      const [, action, folder = ""] = command.operands;
      return (
        action === "remove" && isForced(command) && !isTemporary(absolutePath(command.cwd, folder), root)
      );
    },
  },
  {
    id: "git_skip_hooks",
    harm: "this skips the repository's git hooks",
    instead: "Run it with the hooks, and fix what they report.",
    test: (command) => (command.program === "git" ? skipsHooks(command) : disablesHook(command)),
  },
];

/** A remote's `push` or `mirror` setting forces a push that names no target. */
function isForcedBySetting(
  { operands: [, named, branch], cwd, remote }: Command,
  { exec }: SafetyContext,
): boolean {
  if (remote || branch === "HEAD" || branch?.includes(":")) return false;
  const git = (...args: string[]): string | undefined => askGit(exec, { cwd }, ...args)?.trim();
  const name = named ?? (git("branch", "--format=%(if)%(HEAD)%(then)%(push:remotename)%(end)") || "origin");
  const forcing = branch ? `^[+]refs/heads/([*]|${branch}):` : "^[+]|^true$";
  return !!git("config", "--get-regexp", `^remote.${name}.(push|mirror)$`, forcing);
}

function deletesRemoteWork(command: Command, _: Event, { exec }: SafetyContext): boolean {
  if (isDryRun(command)) return false;
  const [, remote, ...refspecs] = command.operands;
  const deleted = refspecs.filter((refspec) => refspec.startsWith(":") || has(command, "-d", "--delete"));
  return deleted.some((refspec) => {
    const branch = refspec.replace(/^:?(refs\/heads\/)?/, "");
    if (MAIN_BRANCHES.includes(branch)) return true;
    const ref = `refs/remotes/${remote}/${branch}`;
    const holders =
      !command.remote &&
      askGit(exec, { cwd: command.cwd }, "for-each-ref", "--format=%(refname)", `--contains=${ref}`);
    return holders === `${ref}\n`;
  });
}

function disablesHook({ program, args, operands, cwd }: Command): boolean {
  const disables =
    program === "chmod" ? args.some((arg) => /^[augo]*-x$/.test(arg)) : ["rm", "mv"].includes(program);
  if (!disables) return false;
  const paths = program === "mv" ? operands.slice(0, -1) : operands;
  return paths.some((path) => /\/\.git\/hooks(\/[a-z*-]+)?$/.test(absolutePath(cwd, path)));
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
