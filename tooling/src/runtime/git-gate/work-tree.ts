import { namesIn } from "../../hosts/git/names.ts";
import { gitBytes } from "../../hosts/git/program.ts";
import { unwatchedFiles } from "../../versions/git-copies.ts";

/** A folder of checked-out files: the user's own, or the copy. */
export interface WorkTree {
  top: string;
  git(args: string[], input?: Buffer): Buffer;
}

/** Past this many, git is quicker to look at every file than to match each against them. */
const MAX_PATHSPECS = 100;
/** They count as ignored, whether or not the repository says so. */
const DEPENDENCIES = ["node_modules/", ".venv/", "venv/"];

/** `flags` go before each command. Git's own variables, as it set them for the hook, are taken now. */
export function workTree(top: string, flags: string[] = [], env = { ...process.env }): WorkTree {
  return { top, git: (args, input) => gitBytes([...flags, ...args], { cwd: top, env, input }) };
}

export const pathsIn = (list: Buffer): string[] => namesIn(list).map(({ path }) => path);

/** The tracked files whose bytes are not those of this commit or tree; without one, of the index. */
export function differing(tree: WorkTree, base: string | undefined, among?: string[]): string[] {
  if (among?.length === 0) return [];
  const pathspecs = among && among.length <= MAX_PATHSPECS ? among : [];
  const settings = ["-c", "diff.autoRefreshIndex=true", "--literal-pathspecs"];
  const diff = ["diff", "--name-only", "--no-renames", "--ignore-submodules", "-z", ...(base ? [base] : [])];
  const paths = pathsIn(tree.git([...settings, ...diff, "--", ...pathspecs]));
  const wanted = new Set(among);
  return among ? paths.filter((path) => wanted.has(path)) : paths;
}

export const unwatched = (tree: WorkTree): string[] =>
  unwatchedFiles({ list: (args) => pathsIn(tree.git(args)) });

/** The files and whole folders that git does not track: the ignored ones, or the others. */
export function untracked(tree: WorkTree, which: "ignored" | "others"): string[] {
  const list = ["ls-files", "--others", "--directory", "-z", "--exclude-standard"];
  const kind = which === "ignored" ? "--ignored" : "--no-empty-directory";
  const paths = pathsIn(tree.git([...list, kind, ...DEPENDENCIES.map((name) => `--exclude=${name}`)]));
  return paths.map((path) => path.replace(/\/$/, ""));
}
