import { existsSync } from "node:fs";
import { join } from "node:path";
import { finding, type Finding } from "../model/checkup.ts";
import { checkoutAround } from "../util/git-folder.ts";
import { findOnPath, versionOf } from "./programs.ts";
import { duplicateFindings, switchFindings, type Agent } from "./settings.ts";

/** What this machine shows of a coding agent. */
export interface Presence {
  present: boolean;
  version?: string;
  findings: Finding[];
}

function placeFindings({ host, checkup, site }: Agent, cwd: string): Finding[] {
  const { title } = host.capabilities;
  const top = site.checkout?.top;
  if (checkup.topOnly && top !== undefined && top !== site.root) {
    const message = `${title} looks for hooks at the top of the repository, and this project lies below it`;
    return [finding("error", "subfolder", message, `Move the manifest to ${top}, and install there.`)];
  }
  // Not from inside another repository, such as a submodule.
  const reaches = checkup.subfolders === "in git" && top !== undefined && checkoutAround(cwd)?.top === top;
  if (cwd === site.root || !checkup.subfolders || reaches) return [];
  const message = `started in this subfolder, ${title} loads none of the project's hooks`;
  return [finding("error", "subfolder", message, `Start it in ${site.root}.`)];
}

function trustFindings({ host, adoption, checkup, site }: Agent, hasFired: boolean): Finding[] {
  if (checkup.trust) return checkup.trust(site);
  if (hasFired || !adoption.approval) return [];
  const message = `Wazir cannot see whether ${host.capabilities.title} trusts this folder`;
  return [finding("note", "trust-unknown", message, adoption.approval.text)];
}

function versionFindings({ host }: Agent, version: string | undefined): Finding[] {
  const { title, testedVersion } = host.capabilities;
  if (!testedVersion) {
    const message = `Wazir follows the documentation of ${title}, and has not been run against it`;
    return [finding("note", "untested-version", message, "Try a guard, and look for it in `wazir log`.")];
  }
  if (version === testedVersion) return [];
  const message = `Wazir was tested with ${testedVersion}, and this is ${version ?? "a version that it could not ask for"}`;
  const fix = `Run \`wazir verify --host ${host.name}\` to see what holds.`;
  return [finding("warning", "untested-version", message, fix)];
}

/** `cwd` stands for the folder that the host would be started in. */
export async function examineAgent(agent: Agent, cwd: string, hasFired: boolean): Promise<Presence> {
  const { host, adoption, checkup, site } = agent;
  const program = findOnPath(adoption.signs.programs);
  // An editor's extension puts nothing on the PATH.
  const present = Boolean(program) || adoption.signs.home.some((path) => existsSync(join(site.home, path)));
  const hasEntries = site.handlers(site.root).length > 0;
  const settings = hasEntries ? [...switchFindings(agent), ...duplicateFindings(agent)] : [];
  if (!present) return { present, findings: settings };

  const needsVersion = program !== undefined && host.capabilities.testedVersion !== undefined;
  const version = needsVersion ? await versionOf(program, checkup.npmPackage) : undefined;
  const loading = hasEntries ? [...trustFindings(agent, hasFired), ...placeFindings(agent, cwd)] : [];
  return { present, version, findings: [...settings, ...loading, ...versionFindings(agent, version)] };
}
