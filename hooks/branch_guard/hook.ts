import {
  absolutePath,
  checkoutAround,
  type Command,
  defineHook,
  deny,
  type HookContext,
  isWithin,
} from "wazir-hooks";
import { askGit } from "../shared/ask-git.ts";
import { has, valuesOf } from "../shared/flags.ts";
import { pushOf } from "./push.ts";

interface Options {
  branches: string[];
}

const COMMITTING = ["commit", "merge", "cherry-pick", "revert", "am"];
const NO_COMMIT = ["--dry-run", "--abort", "--quit", "--ff-only", "--no-commit", "--squash", "--help"];

export default defineHook("pre_tool", (event, hook: HookContext<Options>) => {
  const { options, project } = hook;
  const isGuarded = (branch: string | undefined): boolean =>
    branch !== undefined && options.branches.some((glob) => matches(glob, branch));
  /** The branch that the line has switched each checkout to so far. */
  const switched = new Map<string, string | undefined>();
  /** The settings of the branches that it has made from a remote's. */
  const tracking: string[] = [];

  for (const command of event.commands) {
    const top =
      command.program === "git" && !command.remote
        ? checkoutOf(absolutePath(command.cwd), event.root)
        : undefined;
    if (top === undefined) continue;
    const current = switched.has(top) ? switched.get(top) : project.branch(top);

    if (commits(command) && isGuarded(current)) {
      return deny(`guarded branch: no commits on ${current}\nRun \`git switch -c <name>\` and commit there.`);
    }
    const target = pushed(command, current, tracking, hook).find(isGuarded);
    if (target) {
      return deny(
        `guarded branch: no pushes to ${target}\nPush a branch of your own and open a pull request.`,
      );
    }
    const next = branchAfter(command, current);
    if (next !== current) tracking.push(...upstreamSet(command, next));
    switched.set(top, next);
  }
  return undefined;
});

function matches(glob: string, branch: string): boolean {
  if (!glob.includes("*")) return glob === branch;
  return new RegExp(`^${glob.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`).test(branch);
}

/** The top of the checkout around a folder, unless that is a clone apart from the project. */
function checkoutOf(cwd: string, root: string): string | undefined {
  const checkout = checkoutAround(cwd);
  if (!checkout) return isWithin(cwd, root) ? root : undefined;
  const { top, gitDir } = checkout;
  const isLinked = !isWithin(gitDir, top);
  return isLinked || isWithin(root, top) || isWithin(top, root) ? top : undefined;
}

function commits(command: Command): boolean {
  const [subcommand = ""] = command.operands;
  // To `git commit`, --squash names a commit to amend later.
  const harmless = subcommand === "commit" ? ["--dry-run", "--help"] : NO_COMMIT;
  return COMMITTING.includes(subcommand) && !has(command, ...harmless);
}

/** The remote branches that a command would change. */
function pushed(
  command: Command,
  current: string | undefined,
  tracking: string[],
  { options, exec }: HookContext<Options>,
): (string | undefined)[] {
  if (command.operands[0] !== "push" || has(command, "-n", "--dry-run", "--help")) return [];
  if (has(command, "--all", "--branches", "--mirror")) return options.branches;
  const { remote, refspecs } = pushOf(command, current, exec, tracking);
  const git = (...args: string[]): string | undefined => askGit(exec, { cwd: command.cwd }, ...args);

  return refspecs.flatMap((refspec) => {
    // `+local:refs/heads/main` changes `main`.
    const name = refspec.replace(/^.*:|^\+/, "").replace(/^(refs\/)?heads\//, "");
    if (["HEAD", "@", "$(...)"].includes(name)) return current;
    if (!["", "*", "refs/*"].includes(name)) return name;
    // All branches go under their own names. One with nothing new changes nothing, unless it is forced.
    const local =
      git("branch", "--list", "--format=%(refname:lstrip=2)", ...options.branches)?.split("\n") ?? [];
    const range = (own: string): string =>
      `refs/remotes/${remote}/${own}${refspec[0] === "+" ? "..." : ".."}refs/heads/${own}`;
    return [current, ...local.filter((own) => own && git("rev-list", "-1", range(own)) !== "")];
  });
}

/** After `git switch -c fix origin/main`, the new branch's upstream is `main`. */
function upstreamSet(command: Command, branch: string | undefined): string[] {
  const [, remote, name] = /^([^/]+)\/(.+)/.exec(command.operands[1] ?? "") ?? [];
  if (!name || command.operands[1] === branch || has(command, "--no-track")) return [];
  return [`branch.${branch}.remote=${remote}`, `branch.${branch}.merge=refs/heads/${name}`];
}

function branchAfter(command: Command, current: string | undefined): string | undefined {
  const { operands, values } = command;
  const [subcommand, name] = operands;
  if (subcommand === "branch" && has(command, "-m", "-M") && operands.length === 2) return name;
  if ((subcommand !== "checkout" && subcommand !== "switch") || "--" in values) return current;

  const making = subcommand === "switch" ? ["-c", "-C", "--create", "--force-create"] : ["-b", "-B"];
  const made = valuesOf(command, ...making, "--orphan").at(-1);
  if (made) return made;
  if (has(command, "--detach", "-d")) return undefined;
  return has(command, "-t", "--track") ? name?.replace(/^[^/]*\//, "") : (name ?? current);
}
