import { basename, join } from "node:path";
import { fingerprint } from "../util/fingerprint.ts";
import { wazirHome } from "../util/home.ts";

/** The folder for all that Wazir remembers of a project, given its real root. */
export function projectStateDir(root: string): string {
  const name = safeName(basename(root)).slice(0, 40);
  return join(wazirHome(), "projects", `${name}-${fingerprint(root).slice(0, 12)}`);
}

/** A file name for an id that comes from outside: the id itself, where that is safe. */
export function fileNameFor(id: string): string {
  const name = safeName(id).slice(0, 80);
  return name === id && id !== "" ? id : `${name}-${fingerprint(id)}`;
}

function safeName(text: string): string {
  return text.replace(/[^\w-]/g, "_");
}
