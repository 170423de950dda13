import { join, relative } from "node:path";
import {
  finding,
  type Checkup,
  type Finding,
  type InstalledHandler,
  type Site,
} from "../../model/checkup.ts";
import { asObject } from "../shared/payload.ts";
import { config } from "./config.ts";
import { trustHash, trustKey } from "./trust.ts";

const codexHome = ({ home, env }: Site): string => env.CODEX_HOME || join(home, ".codex");
const userConfig = (site: Site): string => join(codexHome(site), "config.toml");

type HandlerState = "trusted" | "new" | "changed" | "off";

const APPROVE = "Start `codex` here, and approve them under /hooks.";

/** A folder takes after its repository, and after no other folder above it. */
function folderTrust(site: Site): Finding[] {
  const projects = asObject(site.settings(userConfig(site)).projects);
  const folders = [site.root, ...(site.checkout ? [site.checkout.top, site.checkout.main] : [])];
  const level = folders.map((folder) => asObject(projects[folder]).trust_level).find(Boolean);
  if (level === "trusted") return [];
  const message = "Codex does not trust this folder, and loads none of its hooks";
  const fix = level
    ? `Take the folder's "untrusted" entry out of ${userConfig(site)}, then start \`codex\` here and trust it.`
    : "Start `codex` here, and trust the folder.";
  return [finding("error", "untrusted-folder", message, fix)];
}

function handlerTrust(site: Site): Finding[] {
  const { checkout } = site;
  // In a linked worktree it runs the hooks of the main checkout.
  const root = checkout ? join(checkout.main, relative(checkout.top, site.root)) : site.root;
  const handlers = site.handlers(root);
  if (root !== site.root && handlers.length === 0) {
    const message = `in a linked worktree Codex runs the hooks of ${root}, and Wazir's are not among them`;
    return [finding("error", "not-installed", message, "Run `wazir install` there.")];
  }

  const states = asObject(asObject(site.settings(userConfig(site)).hooks).state);
  const stateOf = (handler: InstalledHandler): HandlerState => {
    const { trusted_hash, enabled } = asObject(states[trustKey(join(root, config.path), handler)]);
    if (enabled === false) return "off";
    if (trusted_hash === undefined) return "new";
    // An MCP handler's hash is not known in every case, so any approval of one is taken at its word.
    return handler.entry.type !== "command" || trusted_hash === trustHash(handler) ? "trusted" : "changed";
  };
  const all = handlers.map((handler) => ({ event: handler.event, state: stateOf(handler) }));
  const report = (state: HandlerState, code: string, words: string, fix: string): Finding[] => {
    const events = new Set(all.flatMap((handler) => (handler.state === state ? handler.event : [])));
    const message = `Codex skips the hooks that ${words}: ${[...events].join(", ")}`;
    return events.size > 0 ? [finding("error", code, message, fix)] : [];
  };
  return [
    ...report("new", "untrusted-hooks", "you have not approved", APPROVE),
    ...report("changed", "untrusted-hooks", "have changed or moved since you approved them", APPROVE),
    ...report("off", "switched-off", "you have turned off", "Start `codex`, and turn them on under /hooks."),
  ];
}

export const checkup: Checkup = {
  npmPackage: "@openai/codex",
  subfolders: "in git",
  settings: (site) => [join(site.root, ".codex/config.toml"), userConfig(site), "/etc/codex/config.toml"],
  // The second is the switch's former name, which still works.
  offSwitches: ["hooks", "codex_hooks"].map((name) => ({
    path: ["features", name],
    isOff: (value) => value === false,
  })),
  hookFiles: (site) => [join(codexHome(site), "hooks.json")],
  trust: (site) => [...folderTrust(site), ...handlerTrust(site)],
};
