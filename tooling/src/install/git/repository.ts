import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { git } from "../../hosts/git/program.ts";
import { messageOf, UserError } from "../../model/diagnostic.ts";
import { checkoutAround, folderInCheckout, type Checkout } from "../../util/git-folder.ts";
import { isWithin } from "../../util/paths.ts";
import { realPath } from "../read.ts";

/** Where a project's git hooks are. Paths are absolute, but for `project`. */
export interface GitHookPaths extends Checkout {
  /** The project's folder from the top; empty for the top. */
  project: string;
  /** The folder of the scripts that people edit. */
  hooks: string;
  /** Husky gives those scripts to `sh` itself, whatever their mode and first line. */
  husky: boolean;
  /** Git is sent to husky's own folder, which is never committed and is not here, as in a new worktree. */
  lacksHusky: boolean;
  /** The folder is outside the repository, so other repositories may use it too. */
  shared: boolean;
}

/** Nothing outside git. */
export function repositoryOf(root: string): GitHookPaths | undefined {
  const real = realpathSync(root);
  const checkout = checkoutAround(real);
  if (!checkout) return undefined;
  const called = hooksFolder(checkout.top);
  const husky =
    basename(called) === "_" && (existsSync(join(called, "h")) || called.endsWith(join(".husky", "_")));
  const hooks = husky ? dirname(called) : called;
  const shared = ![checkout.top, checkout.commonDir].some((folder) => isWithin(hooks, folder));
  const lacksHusky = husky && !existsSync(called);
  return { ...checkout, project: folderInCheckout(real), hooks, husky, lacksHusky, shared };
}

/** Git knows best: `core.hooksPath` can be set in several files, and may start with `~`. */
function hooksFolder(top: string): string {
  try {
    const folder = resolve(top, git(["rev-parse", "--git-path", "hooks"], { cwd: top }));
    return realPath(folder);
  } catch (error) {
    throw new UserError(`cannot find the folder of git's hooks: ${messageOf(error)}`);
  }
}
