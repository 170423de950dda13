import { basename, dirname, resolve } from "node:path";
import type { Plugin } from "rolldown";

/**
 * Makes a file of its own of whatever the source loads with `require()`: even code that never runs costs time
 * to load. Each is added to `parts`, by name, and must hold no state that the rest of the dispatcher shares.
 */
export function splitAtRequire(parts: Record<string, string>): Plugin {
  return {
    name: "split-at-require",
    resolveId(path, importer = "", { kind }) {
      const isLibrary = path === "picomatch";
      if (kind !== "require-call" || !(isLibrary || path.endsWith(".ts"))) return undefined;
      const file = resolve(dirname(importer), path);
      const name = isLibrary ? path : `${basename(dirname(file))}-${basename(file, ".ts")}`;
      parts[name] = isLibrary ? path : file;
      return { id: `./${name}.cjs`, external: true };
    },
  };
}
