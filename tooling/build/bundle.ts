import glob from "fast-glob";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { build, type InputOptions, type Plugin } from "rolldown";
import { unicodeEscape } from "../src/util/terminal.ts";
import { splitAtRequire } from "./parts.ts";

const SRC = "tooling/src";

/** One other character would double the size of the whole source in memory. */
const keepToAscii: Plugin = {
  name: "keep-to-ascii",
  generateBundle(_options, chunks) {
    for (const chunk of Object.values(chunks)) {
      if (chunk.type === "chunk") chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, unicodeEscape);
    }
  },
};

interface Bundle extends Pick<InputOptions, "external"> {
  plugins?: Plugin[];
  banner?: string;
  /** Globals to replace, each by an export of a file. */
  inject?: Record<string, [file: string, name: string]>;
}

async function write(
  name: string,
  input: string,
  { plugins = [], banner, external, inject }: Bundle = {},
): Promise<void> {
  await build({
    input,
    external,
    platform: "node",
    plugins: [...plugins, keepToAscii],
    transform: { target: "node20", inject },
    // Without following symlinks, the bytes are the same wherever node_modules really lies.
    resolve: { mainFields: ["module", "main"], symlinks: false },
    output: {
      file: `dist/${name}.cjs`,
      format: "cjs",
      banner,
      strict: true,
      comments: false,
      codeSplitting: false,
      // `import()` becomes a lazy `require`, since starting the ES module loader takes milliseconds.
      dynamicImportInCjs: false,
      // The rest leaves less to do at each start.
      exports: "named",
      esModule: false,
      generatedCode: { symbols: false },
      topLevelVar: true,
    },
  });
}

/** Builds dist/: the CLI, the SDK, and in package/ the files that every host's `.wazir/` is made from. */
export async function bundle(): Promise<void> {
  rmSync("dist/package", { recursive: true, force: true });
  const parts: Record<string, string> = {};
  await write("package/lib/dispatcher", `${SRC}/runtime/main.ts`, { plugins: [splitAtRequire(parts)] });

  await Promise.all([
    write("wazir", `${SRC}/cli/entry.ts`, { banner: "#!/usr/bin/env node" }),
    write("cli", `${SRC}/cli/main.ts`, { external: ["esbuild"] }),
    write("sdk/index", `${SRC}/sdk/index.ts`),
    write("sdk/testing", `${SRC}/sdk/testing.ts`),
    write("package/hook", `${SRC}/runtime/entry.ts`),
    write("package/lib/shell", `${SRC}/shell/analyse.ts`, {
      inject: { TextDecoder: [resolve("tooling/build/late-decoder.ts"), "LateDecoder"] },
    }),
    ...Object.entries(parts).map(([name, file]) => write(`package/lib/${name}`, file)),
    ...glob
      .sync("hooks/*/hook.ts")
      .map((file) => write(`package/hooks/${basename(dirname(file))}`, file, { external: ["wazir-hooks"] })),
  ]);

  // The SDK is CommonJS, which both `import` and `require` can load. This tells TypeScript so.
  mkdirSync("dist/types", { recursive: true });
  writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
}
