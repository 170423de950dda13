import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const FOLDER = resolve("tooling/bench");

/** A file of the peers' packages, which are installed at first use. */
export function peer(path: string): string {
  if (!existsSync(join(FOLDER, "node_modules"))) {
    execFileSync("npm", ["ci", "--ignore-scripts", "--loglevel=error"], {
      cwd: FOLDER,
      stdio: ["ignore", 2, 2],
    });
  }
  return join(FOLDER, "node_modules", path);
}
