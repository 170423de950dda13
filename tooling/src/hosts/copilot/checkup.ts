import { join } from "node:path";
import { finding, type Checkup, type Finding, type Site } from "../../model/checkup.ts";
import { asList } from "../shared/payload.ts";

const inHome = ({ home, env }: Site, file: string): string =>
  join(env.COPILOT_HOME || join(home, ".copilot"), file);

function trust(site: Site): Finding[] {
  const folders = asList(site.settings(inHome(site, "config.json")).trustedFolders);
  const covers = (folder: unknown): boolean => typeof folder === "string" && site.liesIn(folder);
  if (site.env.COPILOT_ALLOW_ALL === "true" || folders.some(covers)) return [];
  const message = "Copilot does not trust this folder, so `copilot -p` skips its hooks in silence";
  const fix = "Start `copilot` here, trust the folder, and have it remember that.";
  return [finding("error", "untrusted-folder", message, fix)];
}

export const checkup: Checkup = {
  npmPackage: "@github/copilot",
  subfolders: "in git",
  topOnly: true,
  // Claude Code's switch turns its hooks off too. The one in the user's settings leaves a project's alone.
  settings: ({ root }) =>
    [".github/copilot", ".claude"].flatMap((folder) =>
      ["settings.local.json", "settings.json"].map((name) => join(root, folder, name)),
    ),
  hookFiles: (site) =>
    [join(site.root, ".github/hooks"), inHome(site, "hooks")]
      .flatMap(site.list)
      .filter((file) => file.endsWith(".json"))
      .concat(inHome(site, "settings.json")),
  trust,
};
