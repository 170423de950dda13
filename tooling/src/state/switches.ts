import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../util/errors.ts";
import { checkoutAround, mainRoot } from "../util/git-folder.ts";
import { type Identity, identityOf, isStillThere } from "../util/identity.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { projectStateDir } from "./folders.ts";
import { readJson } from "./json-files.ts";
import { worktreesOf } from "./projects.ts";

// A file for each hook, so that there is nothing to race for. All worktrees read those of the main one.
const folderIn = (stateDir: string): string => join(stateDir, "disabled");

/** Wazir 0.1 left the file empty. */
function stillHolds(file: string): boolean {
  const then = readJson<Identity | null>(file);
  return !then || isStillThere(then);
}

/** The hooks that this person has turned off in this project. */
export function disabledIn(root: string, stateDir = projectStateDir(root)): string[] {
  const main = mainRoot(root);
  return (main === root ? [stateDir] : [stateDir, projectStateDir(main)]).flatMap(disabledHooks);
}

function disabledHooks(stateDir: string): string[] {
  const folder = folderIn(stateDir);
  const ids = (existsSync(folder) && attempt(() => readdirSync(folder))) || [];
  return ids.filter((id) => stillHolds(join(folder, id)));
}

export function disable(root: string, id: string): void {
  const identity = identityOf(checkoutAround(root)?.commonDir ?? root);
  writePrivateFile(join(folderIn(projectStateDir(mainRoot(root))), id), `${JSON.stringify(identity)}\n`);
}

export function enable(root: string, id: string): void {
  for (const { stateDir } of worktreesOf(root)) rmSync(join(folderIn(stateDir), id), { force: true });
}
