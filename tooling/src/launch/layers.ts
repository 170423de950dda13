import { existsSync } from "node:fs";
import { dirname, sep } from "node:path";
import { EMPTY_PLAN, FAILS_OPEN, PACKAGE_DIR, planFile, type Plan } from "../model/plan.ts";
import { personalPackage } from "../util/packages.ts";
import { statsOf } from "../util/stamp.ts";
import { smallText } from "../util/text.ts";
import { startFolder, type HostArgs } from "./flags.ts";
import { lastGoodCopy } from "./last-good.ts";
import { readPlan } from "./plan.ts";
import { isTrusted } from "./trust.ts";

/** One package's hooks for the calling host. */
export interface InstalledLayer {
  site: HostArgs["site"];
  /** The folder that holds its `.wazir`. Only a project's is also where its hooks act. */
  root: string;
  /** That `.wazir`, or its last good copy. */
  packageDir: string;
  plan: Plan;
  /** Why its plan cannot be read. */
  problem?: string;
}

export function openLayer(
  site: InstalledLayer["site"],
  root: string,
  packageDir: string,
  host: string,
): InstalledLayer {
  try {
    return { site, root, packageDir, plan: readPlan(packageDir, planFile(host)) };
  } catch (error) {
    const copy = site === "project" ? lastGoodCopy(root, host) : undefined;
    if (copy && copy !== packageDir) return openLayer(site, root, copy, host);
    const text = smallText(`${packageDir}/${planFile(host)}`, Infinity);
    const failsOpen = text?.includes(`\n"${FAILS_OPEN}"`) || undefined;
    return {
      site,
      root,
      packageDir,
      plan: { ...EMPTY_PLAN, layered: true, failsOpen },
      problem: (error as Error).message,
    };
  }
}

const isTop = (folder: string): boolean => existsSync(`${folder}/.git`);

/** A folder and those above it, up to the top of its checkout. */
function upToTop(folder: string): string[] {
  const parent = dirname(folder);
  return isTop(folder) || parent === folder ? [folder] : [folder, ...upToTop(parent)];
}

/** The projects around the host's start, the nearest first. Those in the checkout of a project's entry need no trust. */
export function projectsAround(own: InstalledLayer, host: string, start: string): InstalledLayer[] {
  let folders = upToTop(start);
  const isProject = own.site === "project";
  if (isProject && !folders.includes(own.root)) folders = upToTop(own.root);

  // Below a project whose package is there, a missing one was removed on purpose.
  const isIntact = isProject && own.packageDir.endsWith(PACKAGE_DIR);
  const hasStandIn = (root: string): boolean =>
    !(isIntact && root.length > own.root.length) && lastGoodCopy(root, host) !== undefined;

  const layers: InstalledLayer[] = [];
  for (const root of folders) {
    const packageDir = root + sep + PACKAGE_DIR;
    if (root === own.root) {
      if (isProject) layers.push(own);
    } else if (existsSync(`${packageDir}/${planFile(host)}`) || hasStandIn(root)) {
      const mayRun = (isProject && isTop(folders.at(-1) as string)) || isTrusted(root);
      if (mayRun) layers.push(openLayer("project", root, packageDir, host));
    }
  }
  // A plan of version 0.1 is left to its own entries.
  return layers.filter(({ plan }) => plan.layered);
}

/** A folder's own package, trusted or not: only to be read, and never to be run. */
export function projectAt(root: string, host: string): InstalledLayer | undefined {
  const packageDir = root + sep + PACKAGE_DIR;
  const isThere = statsOf(`${packageDir}/${planFile(host)}`)?.isFile() ?? lastGoodCopy(root, host);
  return isThere ? openLayer("project", root, packageDir, host) : undefined;
}

/** The package that was called, and the layers that its entry must run, of which that package is one. */
export function layersOf(
  packageDir: string,
  args: HostArgs,
): { own: InstalledLayer; layers: InstalledLayer[] } {
  const own = openLayer(args.site, args.root ?? dirname(packageDir), packageDir, args.host);
  if (!own.plan.layered || (own.site !== "project" && own.site !== "user")) return { own, layers: [own] };
  const projects = projectsAround(own, args.host, startFolder(args) ?? own.root);
  return { own, layers: own.site === "user" ? [...projects, own] : projects };
}

/** This person's own hooks, if they have any for the host. */
export function personalLayer(host: string): InstalledLayer | undefined {
  const packageDir = personalPackage();
  if (!existsSync(`${packageDir}/${planFile(host)}`)) return undefined;
  return openLayer("user", dirname(packageDir), packageDir, host);
}
