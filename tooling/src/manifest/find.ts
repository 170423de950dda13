import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../model/diagnostic.ts";
import { MANIFEST_FILE } from "../model/manifest.ts";
import { ancestors, nearestWith } from "../util/ancestors.ts";

const NEAR_MISSES = ["wazir.manifest.yml", "wazir.yaml", "wazir.yml", `${MANIFEST_FILE}.txt`];

/** The nearest folder, from this one upwards, that holds a manifest. */
export function findRoot(cwd: string): string {
  const root = nearestWith(resolve(cwd), [MANIFEST_FILE]);
  if (root) return root;

  const misnamed = ancestors(resolve(cwd))
    .flatMap((folder) => NEAR_MISSES.map((name) => join(folder, name)))
    .find(existsSync);
  const fix = misnamed ? `rename ${misnamed}` : "run `wazir init` to write one";
  throw new UserError(`no ${MANIFEST_FILE} in ${cwd} or a folder above it; ${fix}`);
}
