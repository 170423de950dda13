import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, isWithin, pathSet } from "wazir-hooks";

/** What is on disk under the globs, from the project root. Of folders, only those that a glob starts at. */
export function protectedFiles(root: string, globs: string[]): string[] {
  const folders = basesOf(globs);
  const paths = folders.filter((base) => existsSync(join(root, base)));
  for (const folder of folders) {
    for (const entry of attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = folder === "." ? entry.name : `${folder}/${entry.name}`;
      if (!entry.isDirectory()) paths.push(path);
      else if (entry.name !== ".git" && entry.name !== "node_modules") folders.push(path);
    }
  }
  return paths.filter(pathSet(globs).has);
}

/** The outermost folders and files that the globs can match in. */
function basesOf(globs: string[]): string[] {
  const included = globs.filter((glob) => !glob.startsWith("!"));
  const bases = (included.length > 0 ? included : ["."]).map((glob) => {
    const parts = glob.split("/");
    const wild = parts.findIndex((part) => /[*?[{(\\]/.test(part));
    return join(".", ...(wild < 0 ? parts : parts.slice(0, wild)));
  });
  return [...new Set(bases)].filter(
    (base) => !bases.some((other) => other !== base && isWithin(base, other)),
  );
}
