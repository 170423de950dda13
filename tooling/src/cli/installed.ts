import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { readPlan } from "../launch/plan.ts";
import type { JsonObject } from "../model/json.ts";
import { MANIFEST_FILE } from "../model/manifest.ts";
import { EMPTY_PLAN, PACKAGE_DIR, standardHookFile, type Plan } from "../model/plan.ts";
import { enclosingFolders } from "../project/nesting.ts";
import { setupFor } from "../runtime/callers/package.ts";
import type { CallSetup } from "../runtime/call-context.ts";
import { nearestWith } from "../util/ancestors.ts";
import { loadSource } from "../util/code-cache.ts";
import { attempt } from "../util/errors.ts";
import { checkoutAround } from "../util/git-folder.ts";
import { personalPackage } from "../util/packages.ts";
import { readText } from "../util/text.ts";

/** One host's plan in a package. */
export interface InstalledPlan {
  root: string;
  packageDir: string;
  plan: Plan;
}

/** A standard hook, as its commands see it. */
export interface HookInUse {
  id: string;
  options: JsonObject;
  setup: CallSetup;
}

let ownPackage: string[] = [];

/** The CLI that is in a package knows that one too, which may be a plugin's or a last good copy. */
export function runsFromPackage(packageDir: string): void {
  ownPackage = [packageDir];
}

/** The project around the working folder: by its manifest or its package, else the checkout, else the folder itself. */
export function workingRoot(): string {
  const cwd = realpathSync(process.cwd());
  const top = checkoutAround(cwd)?.top;
  const marked = nearestWith(cwd, [MANIFEST_FILE, `${PACKAGE_DIR}/hook.cjs`]);
  return marked && marked.length >= (top?.length ?? 0) ? marked : (top ?? cwd);
}

/** The plans that may hold in the working folder, of all hosts: the project's first, the personal ones last. */
export function installedPlans(): InstalledPlan[] {
  const root = workingRoot();
  const projects = [root, ...enclosingFolders(root)];
  const roots = new Map(projects.map((folder) => [join(folder, PACKAGE_DIR), folder]));
  for (const packageDir of [...ownPackage, personalPackage()]) {
    if (!roots.has(packageDir)) roots.set(packageDir, root);
  }
  return [...roots].flatMap(([packageDir, root]) => {
    const names = attempt(() => readdirSync(join(packageDir, "plans"))) ?? [];
    const plans = names.flatMap((name) => attempt(() => readPlan(packageDir, `plans/${name}`)) ?? []);
    return plans.map((plan) => ({ root, packageDir, plan }));
  });
}

function runsNoHooks(): never {
  throw new Error("a command of a standard hook runs no hooks");
}

/** Redaction loads `secret_guard`. */
const load: CallSetup["load"] = (file, require) => loadSource(readText(file), file, require);

function setupOf({ root, packageDir, plan }: InstalledPlan): CallSetup {
  return {
    ...setupFor({ packageDir, load, analyse: runsNoHooks }, root, plan),
    terminal: true,
  };
}

export function findInstalledHook(name: string): HookInUse | undefined {
  for (const installed of installedPlans()) {
    for (const { id, handler } of installed.plan.steps) {
      const isIt = handler.kind === "module" && handler.file === standardHookFile(name);
      if (isIt) return { id, options: handler.options, setup: setupOf(installed) };
    }
  }
  return undefined;
}

/** A standard hook as it is installed; where it is not, with these options. */
export function installedHook(name: string, defaults: JsonObject): HookInUse {
  const root = workingRoot();
  const [first = { root, packageDir: join(root, PACKAGE_DIR), plan: EMPTY_PLAN }] = installedPlans();
  return findInstalledHook(name) ?? { id: name, options: defaults, setup: setupOf(first) };
}
