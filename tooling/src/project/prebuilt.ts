import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { OutputFile } from "../model/host.ts";
import { PACKAGE_DIR } from "../model/plan.ts";

/** Beside the CLI's bundle, laid out as a package's `.wazir/`. */
const prebuiltPath = (path: string): string => join(__dirname, "package", path);

export function readPrebuilt(path: string): OutputFile {
  return { path: `${PACKAGE_DIR}/${path}`, text: readFileSync(prebuiltPath(path), "utf8") };
}

/** The dispatcher and the parts that it loads when needed. */
export function readRuntime(): OutputFile[] {
  const parts = readdirSync(prebuiltPath("lib")).sort();
  return ["hook.cjs", ...parts.map((name) => `lib/${name}`)].map(readPrebuilt);
}
