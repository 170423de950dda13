import { existsSync } from "node:fs";
import { join } from "node:path";
import { adoptions } from "../hosts/adoption.ts";
import { hosts } from "../hosts/index.ts";
import type { Adoption } from "../model/adoption.ts";
import { homeDir } from "../util/home.ts";
import { placesOnPath } from "../util/search-path.ts";

function isInUse(root: string, { signs }: Adoption): boolean {
  return [
    ...signs.project.map((path) => join(root, path)),
    ...signs.home.map((path) => join(homeDir(), path)),
    ...placesOnPath(signs.programs),
  ].some(existsSync);
}

/** The hosts that the project, the home folder or PATH shows. */
export const hostsInUse = (root: string): string[] =>
  Object.entries(adoptions).flatMap(([name, adoption]) => (isInUse(root, adoption) ? name : []));

/** For a project that shows none. */
export const testedHosts = (): string[] =>
  hosts
    .filter(({ name, capabilities }) => name in adoptions && capabilities.testedVersion)
    .map(({ name }) => name);
