import { adoptions } from "../hosts/adoption.ts";
import { configInstaller } from "./config/installer.ts";
import { gitInstaller } from "./git/installer.ts";
import type { Installer } from "./installer.ts";

/** By host. One that has none gets its package's files, and nothing more. */
export const installers: Record<string, Installer> = {
  ...Object.fromEntries(Object.keys(adoptions).map((name) => [name, configInstaller])),
  git: gitInstaller,
};
