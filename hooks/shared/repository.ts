import { attempt, type HookContext } from "wazir-hooks";

type Exec = HookContext["exec"];

interface GitOptions {
  stdin?: string;
  env?: Record<string, string>;
  /** The highest exit code that is no failure. */
  maxExitCode?: number;
}

/** A project's folder in a git work tree. */
export interface Repository {
  /** Absolute, as are the two git folders. */
  top: string;
  gitDir: string;
  commonDir: string;
  /** The project's path from the top, ending in `/`; empty if it is the top. */
  folder: string;
  /** Limits a git command to the project. */
  pathspec: string;
  /** Runs git at the top, and returns what it printed. */
  git(args: string[], options?: GitOptions): string;
}

/** Git must run none of the user's hooks, and write nothing beside an index that is not its own. */
const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "core.sparseCheckout=false",
  "core.ignoreStat=false",
  "core.safecrlf=false",
  "core.quotePath=false",
].flatMap((setting) => ["-c", setting]);

/** Nothing outside a git work tree. */
export function repositoryAt(cwd: string, exec: Exec): Repository | undefined {
  const query = [
    "--path-format=absolute",
    "--show-toplevel",
    "--git-dir",
    "--git-common-dir",
    "--show-prefix",
  ];
  const found = attempt(() => exec(["git", "rev-parse", ...query], { cwd, env: { LC_ALL: "C" } }));
  if (!found || /not a git repository|must be run in a work tree/.test(found.stderr)) return undefined;
  if (found.exitCode !== 0) throw new Error(`git cannot read the repository: ${found.stderr.trim()}`);
  const [top = "", gitDir = "", commonDir = "", folder = ""] = found.stdout.split("\n");

  function git(args: string[], { maxExitCode = 0, ...options }: GitOptions = {}): string {
    const { exitCode, stdout, stderr } = exec(["git", ...SETTINGS, ...args], { ...options, cwd: top });
    if (exitCode > maxExitCode) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }
  return { top, gitDir, commonDir, folder, pathspec: `:(top,literal)${folder}`, git };
}

/** Nothing before the first commit. */
export function headOf({ git }: Repository): string | undefined {
  return git(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"], { maxExitCode: 1 }).trim() || undefined;
}

export function emptyTree({ git }: Repository): string {
  return git(["mktree"]).trim();
}

/** Git's `-z` lists, in and out. */
export const splitNul = (text: string): string[] => text.split("\0").slice(0, -1);
export const joinNul = (items: string[]): string => items.map((item) => `${item}\0`).join("");
