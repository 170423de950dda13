import { build, type BuildOptions, type Plugin } from "esbuild";
import glob from "fast-glob";
import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";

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

/** The shell parser is half of the dispatcher, and most events do not need it. */
const separateShell: Plugin = {
  name: "separate-shell",
  setup: (bundler) =>
    bundler.onResolve({ filter: /shell\/analyse\.ts$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./shell.cjs", external: true } : undefined,
    ),
};

const standardHooks = (): Record<string, string> =>
  Object.fromEntries(glob.sync("hooks/*/hook.ts").map((file) => [basename(dirname(file)), file]));

/** Builds dist/: the CLI, the SDK, and in package/ the files that every host's `.wazir/` is made from. */
export async function bundle(): Promise<void> {
  rmSync("dist/package", { recursive: true, force: true });
  const bundles: BuildOptions[] = [
    { entryPoints: { wazir: `${SRC}/cli/entry.ts` }, outdir: "dist", banner: { js: "#!/usr/bin/env node" } },
    { entryPoints: { cli: `${SRC}/cli/main.ts` }, outdir: "dist", external: ["esbuild"] },
    {
      entryPoints: {
        hook: `${SRC}/runtime/entry.ts`,
        "lib/dispatcher": `${SRC}/runtime/main.ts`,
        "lib/shell": `${SRC}/shell/analyse.ts`,
      },
      outdir: "dist/package",
      plugins: [separateShell],
    },
    { entryPoints: standardHooks(), outdir: "dist/package/hooks", external: ["wazir-hooks"] },
    {
      entryPoints: [`${SRC}/sdk/index.ts`, `${SRC}/sdk/testing.ts`],
      outdir: "dist/sdk",
      format: "esm",
      outExtension: {},
      supported: {},
    },
  ];
  await Promise.all(bundles.map((options) => build({ ...COMMON, ...options })));
}
