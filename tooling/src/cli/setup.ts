import { realpathSync } from "node:fs";
import { join } from "node:path";
import { terminalPlan } from "../compiler/plan.ts";
import type { Hook } from "../model/hook.ts";
import { PACKAGE_DIR } from "../model/plan.ts";
import { bundle, withImports } from "../project/modules.ts";
import type { LoadedProject } from "../project/open.ts";
import { setupFor } from "../runtime/callers/package.ts";
import type { CallSetup } from "../runtime/call-context.ts";
import { analyse } from "../shell/analyse.ts";
import { loadSource } from "../util/code-cache.ts";
import { readText } from "../util/text.ts";

export const ownPackage = (): string => join(__dirname, "package");

/** Runs hooks straight from the manifest, with no build or install in between. A personal one holds at another root. */
export async function terminalSetup(
  { root, manifest }: LoadedProject,
  hooks: Hook[],
  holdsAt = root,
): Promise<CallSetup> {
  // A standard hook may guard the policy, which takes in what every module imports.
  const readsPolicy = hooks.some(({ handler }) => handler.kind === "use");
  const bundled = new Set([...hooks, ...manifest.hooks.filter(({ enabled }) => readsPolicy && enabled)]);
  const bundles = await bundle(root, [...bundled]);
  const modules = [...bundles.files.values()];
  const home = {
    packageDir: ownPackage(),
    load: (file, require) => loadSource(readText(file), file, require),
    analyse,
  } satisfies Partial<CallSetup>;
  return {
    ...setupFor(home, realpathSync(holdsAt), terminalPlan(withImports(root, manifest, bundles), hooks)),
    sources: Object.fromEntries(modules.map(({ path, text }) => [path.slice(PACKAGE_DIR.length + 1), text])),
    terminal: true,
  };
}
