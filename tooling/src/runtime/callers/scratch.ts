import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { builtin } from "../../util/builtin.ts";
import { release } from "../supervision/containment.ts";

/** Runs hooks with a folder that is thrown away, and then takes the process back from them. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(builtin("os").tmpdir(), "wazir-")));
  try {
    return await work(folder);
  } finally {
    release();
    rmSync(folder, { recursive: true, force: true });
  }
}
