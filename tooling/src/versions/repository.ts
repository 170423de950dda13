import { join } from "node:path";
import { builtin } from "../util/builtin.ts";
import { attempt } from "../util/errors.ts";
import { hasSpelledBytes, namesInList } from "../util/file-names.ts";
import { checkoutAround, folderInCheckout } from "../util/git-folder.ts";
import { statsOf } from "../util/stamp.ts";

interface GitStatus {
  /** Nothing before the first commit. */
  head?: string;
  /** The files that are untracked or differ from `HEAD`. */
  dirty: Set<string>;
  /** When git was asked. */
  time: number;
}

export interface TreeEntry {
  id: string;
  /** The mode that a checkout gives it. */
  mode: number;
  size: number;
}

/** Questions to git, none of which writes to the repository. Paths are from the project root. */
export interface Repository {
  root: string;
  gitDir: string;
  commonDir: string;
  /** The project's path from the top of the checkout; empty for the top. */
  folder: string;
  git(args: string[], options?: GitOptions): Buffer;
  /** The items that git prints under `-z`. */
  list(args: string[], options?: GitOptions): string[];
  status(): GitStatus;
  /** The permissions of a plain file that git checks out. */
  fileMode(): number;
}

interface GitOptions {
  input?: string | Buffer;
  cwd?: string;
  /** An index file to read in place of the checkout's own. */
  index?: string;
  /** The highest exit code that is no failure. */
  maxExitCode?: number;
}

export const SYMLINK = 0o120000;
export const PLAIN_FILE = 0o100000;
const GIT = [
  "--no-optional-locks",
  "--literal-pathspecs",
  "-c",
  "core.fsmonitor=false",
  "-c",
  "core.quotePath=false",
];
const STATUS = "status -z --porcelain=v2 --branch --no-ahead-behind --no-renames --ignore-submodules -uall .";
/** How many fields stand before the path in each kind of status line. */
const STATUS_FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1 };
/** So many fit on a command line. */
const PATHS_AT_ONCE = 100;
/** Past this many, git is quicker to list every file. */
export const MAX_LISTED_PATHS = 5000;

/** All hooks of a call share one `git status`. */
const statuses = new WeakMap<object, GitStatus>();

export function openRepository(worktree: { root: string }, msLeft: () => number): Repository | undefined {
  const { root } = worktree;
  const checkout = checkoutAround(root);
  if (!checkout) return undefined;
  const folder = folderInCheckout(root);

  function git(args: string[], { input, cwd = root, index, maxExitCode = 0 }: GitOptions = {}): Buffer {
    const timeout = Math.max(1, Math.ceil(msLeft()));
    // With no protocol allowed, a partial clone cannot fetch what it lacks.
    const env = { ...process.env, GIT_ALLOW_PROTOCOL: "", ...(index && { GIT_INDEX_FILE: index }) };
    const options = { cwd, env, input, timeout, killSignal: "SIGKILL", maxBuffer: Infinity } as const;
    const { status, stdout, stderr, error } = builtin("child_process").spawnSync(
      "git",
      [...GIT, ...args],
      options,
    );
    if (status !== null && status <= maxExitCode) return stdout;
    throw new Error(`git ${args[0]} failed: ${stderr?.toString().trim() || error?.message}`);
  }

  function list(args: string[], options?: GitOptions): string[] {
    return namesInList(git(args, options));
  }

  function status(): GitStatus {
    const time = Date.now();
    const known = statuses.get(worktree) ?? { ...parseStatus(list(STATUS.split(" ")), folder), time };
    statuses.set(worktree, known);
    return known;
  }

  // Git made HEAD under the umask that it makes all files under.
  const fileMode = (): number => (statsOf(join(checkout.gitDir, "HEAD"))?.mode ?? 0o644) & 0o666;
  return { ...checkout, root, folder, git, list, status, fileMode };
}

function parseStatus(lines: string[], folder: string): Omit<GitStatus, "time"> {
  const dirty = new Set<string>();
  for (const line of lines) {
    const fields = STATUS_FIELDS[line.charAt(0)];
    // A nested repository is listed as a folder.
    if (fields === undefined || line.endsWith("/")) continue;
    const path = line.split(" ").slice(fields).join(" ");
    dirty.add(folder ? path.slice(folder.length + 1) : path);
  }
  return { head: /^# branch\.oid (\w+)$/.exec(lines[0] ?? "")?.[1], dirty };
}

/** What git lists for these paths; for all files if there are many, or one cannot be an argument. */
function listFor(repo: Repository, args: string[], paths?: string[]): string[] {
  if (!paths || paths.length > MAX_LISTED_PATHS || paths.some(hasSpelledBytes)) return repo.list(args);
  const batches = Array.from({ length: Math.ceil(paths.length / PATHS_AT_ONCE) }, (_, i) =>
    paths.slice(i * PATHS_AT_ONCE, (i + 1) * PATHS_AT_ONCE),
  );
  return batches.flatMap((batch) => repo.list([...args, "--", ...batch]));
}

export function hasCommit(repo: Repository | undefined, commit: string | undefined): boolean {
  return (
    !!commit && !!repo?.git(["rev-parse", "-q", "--verify", `${commit}^{tree}`], { maxExitCode: 1 }).length
  );
}

/** The files that differ between two commits. */
export function changedBetween(repo: Repository, from: string, to: string): string[] {
  if (from === to) return [];
  // Git would first read the whole index, which it does not need. A missing one counts as empty.
  const index = join(repo.gitDir, "no-index");
  return repo.list(["diff-tree", "-r", "-z", "--name-only", "--no-renames", "--relative", from, to], {
    index,
  });
}

/** A commit's files, without submodules. Given paths, at least those among them. */
export function treeOf(
  repo: Repository,
  commit: string | undefined,
  paths?: string[],
  fileMode = repo.fileMode(),
): Map<string, TreeEntry> {
  const tree = new Map<string, TreeEntry>();
  if (!commit) return tree;
  const modes: Record<string, number> = {
    "100644": PLAIN_FILE | fileMode,
    "100755": PLAIN_FILE | fileMode | ((fileMode & 0o444) >> 2),
    "120000": SYMLINK,
  };
  const list = (flags: string): string[] => listFor(repo, ["ls-tree", flags, commit], paths);
  const sized = attempt(() => list("-rzl"));
  for (const line of sized ?? list("-rz")) {
    const tab = line.indexOf("\t");
    const [gitMode = "", , id = "", size] = line.slice(0, tab).split(/ +/);
    const mode = modes[gitMode];
    if (mode) tree.set(line.slice(tab + 1), { id, mode, size: Number(size) });
  }
  // A partial clone knows no size for a file that it has never checked out.
  const present = sized ? [] : [...tree].filter(([path]) => statsOf(join(repo.root, path)));
  if (present.length > 0) {
    const input = present.map(([, { id }]) => id).join("\n");
    const sizes = attempt(() => repo.git(["cat-file", "--batch-check=%(objectsize)"], { input }));
    const lines = String(sizes).split("\n");
    present.forEach(([, entry], i) => (entry.size = Number(lines[i])));
  }
  return tree;
}
