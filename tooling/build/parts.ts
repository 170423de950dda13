import type { Plugin } from "esbuild";
import { basename, dirname, resolve } from "node:path";

/**
 * Makes a file of its own of whatever the source loads with `require()`: even code that never runs costs time
 * to load. Each is added to `parts`, by name, and must hold no state that the rest of the dispatcher shares.
 */
export function splitAtRequire(parts: Record<string, string>): Plugin {
  return {
    name: "split-at-require",
    setup(bundler) {
      bundler.onResolve({ filter: /\.ts$|^picomatch$/ }, ({ kind, path, resolveDir }) => {
        if (kind !== "require-call") return undefined;
        const file = resolve(resolveDir, path);
        const isLibrary = !path.startsWith(".");
        const name = isLibrary ? path : `${basename(dirname(file))}-${basename(file, ".ts")}`;
        parts[name] = isLibrary ? path : file;
        return { path: `./${name}.cjs`, external: true };
      });
    },
  };
}
