import { build, type BuildOptions } from "esbuild";

const COMMON: BuildOptions = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };

export async function bundle(): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: ["tooling/src/cli/main.ts"],
    outfile: "dist/wazir.cjs",
    mainFields: ["module", "main"],
    external: ["esbuild"],
    supported: { "dynamic-import": false },
    banner: { js: "#!/usr/bin/env node" },
  });
}
