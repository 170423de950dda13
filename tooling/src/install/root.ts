import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { DISPATCHER } from "../hosts/shared/entries.ts";
import { MANIFEST_FILE } from "../model/manifest.ts";
import { RECORD_FILE } from "./record.ts";

/** The nearest folder, from this one upwards, that holds one of these. */
export function nearestWith(folder: string, paths: string[]): string | undefined {
  if (paths.some((path) => existsSync(join(folder, path)))) return folder;
  return dirname(folder) === folder ? undefined : nearestWith(dirname(folder), paths);
}

/** The project that a folder lies in, though its manifest may be gone. */
export const installedRoot = (cwd: string): string =>
  nearestWith(cwd, [MANIFEST_FILE, RECORD_FILE, DISPATCHER]) ?? cwd;
