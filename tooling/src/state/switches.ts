import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../util/errors.ts";
import { writePrivateFile } from "../util/private-files.ts";

// An empty file for each hook: there is nothing in it to damage, and nothing to race for.
const folderIn = (stateDir: string): string => join(stateDir, "disabled");

/** The hooks that this person has turned off in this project. */
export function disabledHooks(stateDir: string): string[] {
  const folder = folderIn(stateDir);
  return (existsSync(folder) && attempt(() => readdirSync(folder))) || [];
}

export function setDisabled(stateDir: string, id: string, disabled: boolean): void {
  const file = join(folderIn(stateDir), id);
  if (disabled) writePrivateFile(file, "");
  else rmSync(file, { force: true });
}
