import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { finding, type Checkup, type Finding, type Site } from "../../model/checkup.ts";
import { asObject } from "../shared/payload.ts";

const SYSTEM: Record<string, string> = {
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

const inHome = ({ home, env }: Site, file: string): string =>
  join(env.GEMINI_CLI_HOME || home, ".gemini", file);

const systemSettings = ({ env, platform }: Site): string =>
  env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(SYSTEM[platform] ?? "/etc/gemini-cli", "settings.json");

/** Of the rules that cover the folder, the longest decides. */
function isListed(site: Site): boolean {
  const file = site.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || inHome(site, "trustedFolders.json");
  const [rule] = Object.entries(site.settings(file))
    .filter(([path, level]) => site.liesIn(level === "TRUST_PARENT" ? dirname(path) : path))
    .sort(([a], [b]) => b.length - a.length);
  return rule?.[1] === "TRUST_FOLDER" || rule?.[1] === "TRUST_PARENT";
}

/** A project's own settings have no say in this. */
function asksForTrust(site: Site): boolean {
  const values = [systemSettings(site), inHome(site, "settings.json")].map(
    (file) => asObject(asObject(site.settings(file).security).folderTrust).enabled,
  );
  return values.find((value) => value !== undefined) !== false;
}

function folderTrust(site: Site): Finding[] {
  const message = "Gemini CLI does not trust this folder, and runs no hooks in it";
  const untrusted = (fix: string): Finding[] => [finding("error", "untrusted-folder", message, fix)];
  const { GEMINI_RESTRICTED_MODE: restricted, GEMINI_CLI_TRUST_WORKSPACE: trusted } = site.env;
  if (restricted === "true") return untrusted("Unset GEMINI_RESTRICTED_MODE.");
  if (trusted === "false") return untrusted("Unset GEMINI_CLI_TRUST_WORKSPACE.");
  if (trusted === "true" || !asksForTrust(site) || isListed(site)) return [];
  return untrusted("Start `gemini` here, and trust the folder when it asks, or with /permissions.");
}

/** It ignores a project's role until the user has accepted that very text. */
function roleTrust(site: Site): Finding[] {
  const accepted = asObject(site.settings(inHome(site, "acknowledgments/agents.json"))[site.root]);
  const waiting = site.roles.filter((name) => {
    const text = site.text(join(site.root, ".gemini/agents", `${name}.md`));
    return text !== undefined && accepted[name] !== createHash("sha256").update(text).digest("hex");
  });
  const message = `Gemini CLI ignores the roles that are new or changed: ${waiting.join(", ")}`;
  const fix = "Start `gemini` here, and accept them when it asks.";
  return waiting.length > 0 ? [finding("warning", "unaccepted-roles", message, fix)] : [];
}

export const checkup: Checkup = {
  npmPackage: "@google/gemini-cli",
  subfolders: "never",
  settings: (site) => [
    systemSettings(site),
    join(site.root, ".gemini/settings.json"),
    inHome(site, "settings.json"),
  ],
  trust: (site) => [...folderTrust(site), ...roleTrust(site)],
};
