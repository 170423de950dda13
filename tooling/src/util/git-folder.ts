import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { attempt } from "./errors.ts";
import { smallText } from "./text.ts";

/** A git checkout, read from its files: starting git would take longer than the whole hook. */
export interface Checkout {
  top: string;
  gitDir: string;
  /** The same for all worktrees of one repository. */
  commonDir: string;
}

/** The checkout whose top is exactly this folder. */
export function checkoutAt(top: string): Checkout | undefined {
  const dotGit = join(top, ".git");
  if (!existsSync(dotGit)) return undefined;
  if (statSync(dotGit).isDirectory()) return { top, gitDir: dotGit, commonDir: dotGit };
  return attempt(() => {
    const gitDir = resolve(top, firstLine(dotGit).replace("gitdir: ", ""));
    const pointer = join(gitDir, "commondir");
    const commonDir = existsSync(pointer) ? resolve(gitDir, firstLine(pointer)) : gitDir;
    return { top, gitDir, commonDir: realpathSync.native(commonDir) };
  });
}

export function checkoutAround(folder: string): Checkout | undefined {
  const parent = dirname(folder);
  return checkoutAt(folder) ?? (parent === folder ? undefined : checkoutAround(parent));
}

/** The project's place in another worktree of its repository, if this folder is the top of one. */
export function twinRoot(folder: string, root: string): string | undefined {
  const other = checkoutAt(folder);
  const own = other && checkoutAround(root);
  if (!own || own.commonDir !== other.commonDir) return undefined;
  return join(folder, relative(own.top, root));
}

/** A folder's path from the top of its checkout, as git writes it; empty for the top. */
export function folderInCheckout(folder: string): string {
  return relative(checkoutAround(folder)?.top ?? folder, folder).replaceAll(sep, "/");
}

/** Nothing outside git, or on a detached HEAD. */
export function currentBranch(folder: string): string | undefined {
  const checkout = checkoutAround(folder);
  const head = checkout && attempt(() => firstLine(join(checkout.gitDir, "HEAD")));
  return head?.startsWith(BRANCH_REF) ? head.slice(BRANCH_REF.length) : undefined;
}

const BRANCH_REF = "ref: refs/heads/";

function firstLine(file: string): string {
  const text = smallText(file);
  if (text === undefined) throw new Error(`${file} cannot be read`);
  return text.trim();
}
