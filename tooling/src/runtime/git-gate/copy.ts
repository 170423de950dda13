import * as fs from "node:fs";
import { basename, join } from "node:path";
import { tryLock, unlock } from "../../state/lock.ts";
import { builtin } from "../../util/builtin.ts";
import { attempt } from "../../util/errors.ts";
import { fingerprint } from "../../util/fingerprint.ts";
import type { Checkout } from "../../util/git-folder.ts";
import { slashed } from "../../util/paths.ts";
import { exists, link } from "./links.ts";
import { unwatched, workTree, type WorkTree } from "./work-tree.ts";

/** What git sets for a hook, and what would lead a command in the copy back to the user's files. */
export const GIT_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"];
/** A checkout's own sparse patterns, and git-crypt's keys. */
const CHECKOUT_FOLDERS = ["info", "git-crypt"];
const LONGEST_USE_MS = 24 * 3_600_000;

export interface Copy extends WorkTree {
  release(): void;
}

export interface Content {
  /** A tree or a commit. */
  tree: string;
  /** What HEAD is in the copy: a branch's full name, or a commit. */
  head: string;
}

/**
 * Checks a tree out into a folder of Wazir's. Git takes that for a linked worktree, though the repository has no
 * record of it. It is kept, so that the next commit writes only the files that changed.
 */
export function openCopy(stateDir: string, checkout: Checkout, own: WorkTree, content: Content): Copy {
  const { folder, release } = reserve(join(stateDir, "copies", fingerprint(checkout.gitDir)));
  const fill = (): Copy => ({ ...checkOut(folder, checkout, own, content), release });
  try {
    const updated = attempt(fill);
    if (updated) return updated;
    // A command that was killed may have left it in any state.
    fs.rmSync(folder, { recursive: true, force: true });
    return fill();
  } catch (error) {
    release();
    throw error;
  }
}

/** Checks out those of these files that a sparse checkout leaves out. */
export function addSkipped(copy: WorkTree, paths: string[]): void {
  const missing = new Set(paths.filter((path) => !exists(join(copy.top, path))));
  const skipped = missing.size > 0 ? unwatched(copy).filter((path) => missing.has(path)) : [];
  if (skipped.length === 0) return;
  const list = Buffer.from(skipped.join("\0"));
  copy.git(["update-index", "--no-skip-worktree", "-z", "--stdin"], list);
  copy.git(["checkout-index", "--index", "-z", "--stdin"], list);
}

/** A temporary folder serves while the kept one is in use, or cannot be written. */
function reserve(kept: string): { folder: string; release(): void } {
  const lock = `${kept}.lock`;
  if (attempt(() => tryLock(lock, LONGEST_USE_MS))) return { folder: kept, release: () => unlock(lock) };
  const parent = fs.mkdtempSync(join(builtin("os").tmpdir(), "wazir-"));
  return { folder: join(parent, "copy"), release: () => fs.rmSync(parent, { recursive: true, force: true }) };
}

function checkOut(folder: string, checkout: Checkout, own: WorkTree, { tree, head }: Content): WorkTree {
  const gitDir = join(folder, "git");
  // Some tools take a project's name from its folder.
  const files = join(folder, "files", basename(checkout.top));
  for (const path of [files, join(gitDir, "reftable")]) fs.mkdirSync(path, { recursive: true });
  const top = slashed(fs.realpathSync.native(files));
  fs.writeFileSync(join(top, ".git"), `gitdir: ${gitDir}\n`);
  fs.writeFileSync(join(gitDir, "commondir"), `${checkout.commonDir}\n`);
  fs.copyFileSync(join(checkout.gitDir, "HEAD"), join(gitDir, "HEAD"));
  for (const name of CHECKOUT_FOLDERS) link(join(checkout.gitDir, name), join(gitDir, name));

  const sparse = own.git(["config", "--default=false", "--bool", "core.sparseCheckout"]).toString().trim();
  const settings = [`core.hooksPath=${gitDir}/no-hooks`, "core.fsmonitor=", `core.sparseCheckout=${sparse}`];
  const flags = [`--git-dir=${gitDir}`, `--work-tree=${top}`, ...settings.flatMap((item) => ["-c", item])];
  const env = Object.entries(process.env).filter(([name]) => !GIT_VARIABLES.includes(name));
  const copy = workTree(top, flags, Object.fromEntries(env));

  copy.git(
    head.startsWith("refs/") ? ["symbolic-ref", "HEAD", head] : ["update-ref", "--no-deref", "HEAD", head],
  );
  copy.git(["-c", "checkout.workers=0", "read-tree", "--reset", "-u", "--no-recurse-submodules", tree]);
  copy.git(["clean", "-ffdxq"]);
  return copy;
}
