import { build, type BuildOptions } from "esbuild";
import glob from "fast-glob";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { unicodeEscape } from "../src/util/terminal.ts";
import { splitAtRequire } from "./parts.ts";

const SRC = "tooling/src";

const COMMON = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // `import()` becomes a lazy `require`, since starting the ES module loader takes milliseconds.
  supported: { "dynamic-import": false },
  // The same bytes wherever node_modules really lies.
  preserveSymlinks: true,
  outExtension: { ".js": ".cjs" },
  logLevel: "warning",
} satisfies BuildOptions;

const standardHooks = (): Record<string, string> =>
  Object.fromEntries(glob.sync("hooks/*/hook.ts").map((file) => [basename(dirname(file)), file]));

/** One such character, left in a library's comment, would double the size of the whole source in memory. */
function keepToAscii(file: string): void {
  writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, unicodeEscape));
}

/** Builds dist/: the CLI, the SDK, and in package/ the files that every host's `.wazir/` is made from. */
export async function bundle(): Promise<void> {
  rmSync("dist/package", { recursive: true, force: true });
  const parts = { shell: `${SRC}/shell/analyse.ts` };
  await build({
    ...COMMON,
    entryPoints: { dispatcher: `${SRC}/runtime/main.ts` },
    outdir: "dist/package/lib",
    plugins: [splitAtRequire(parts)],
  });

  const bundles: BuildOptions[] = [
    { entryPoints: { wazir: `${SRC}/cli/entry.ts` }, outdir: "dist", banner: { js: "#!/usr/bin/env node" } },
    { entryPoints: { cli: `${SRC}/cli/main.ts` }, outdir: "dist", external: ["esbuild"] },
    { entryPoints: { hook: `${SRC}/runtime/entry.ts` }, outdir: "dist/package" },
    { entryPoints: parts, outdir: "dist/package/lib" },
    { entryPoints: standardHooks(), outdir: "dist/package/hooks", external: ["wazir-hooks"] },
    { entryPoints: [`${SRC}/sdk/index.ts`, `${SRC}/sdk/testing.ts`], outdir: "dist/sdk" },
  ];
  await Promise.all(bundles.map((options) => build({ ...COMMON, ...options })));
  for (const file of glob.sync(["dist/cli.cjs", "dist/package/**/*.cjs"])) keepToAscii(file);

  // The SDK is CommonJS, which both `import` and `require` can load. This tells TypeScript so.
  mkdirSync("dist/types", { recursive: true });
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
}
