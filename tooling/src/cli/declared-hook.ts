import { defaultOptions } from "../manifest/hook/options.ts";
import { MANIFEST_FILE } from "../model/manifest.ts";
import { openProject } from "../project/open.ts";
import { nearestWith } from "../util/ancestors.ts";
import { findInstalledHook, installedHook, type HookInUse } from "./installed.ts";
import { ownPackage, terminalSetup } from "./setup.ts";

/** A standard hook as the manifest declares it, else as another layer has installed it, else with its defaults. */
export async function declaredHook(name: string): Promise<HookInUse> {
  if (!nearestWith(process.cwd(), [MANIFEST_FILE])) {
    return withOwnCode(installedHook(name, defaultOptions(name)));
  }
  const project = openProject(process.cwd());
  const used = project.manifest.hooks.find(({ handler }) => handler.kind === "use" && handler.name === name);
  const installed = used ? undefined : findInstalledHook(name);
  const options = used?.handler.kind === "use" ? used.handler.options : defaultOptions(name);
  if (installed) return withOwnCode(installed);
  return { id: used?.id ?? name, options, setup: await terminalSetup(project, []) };
}

/** The installed package may be missing, or of another version. */
function withOwnCode(hook: HookInUse): HookInUse {
  return { ...hook, setup: { ...hook.setup, packageDir: ownPackage() } };
}
