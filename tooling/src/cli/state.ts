import { realpathSync } from "node:fs";
import { findRoot } from "../manifest/find.ts";
import { projectStateDir } from "../state/folders.ts";

/** The state folder of the project around the working folder. Its manifest need not be valid. */
export function currentStateDir(): string {
  return projectStateDir(realpathSync(findRoot(process.cwd())));
}
