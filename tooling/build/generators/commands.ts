import glob from "fast-glob";
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";

/** One lazy import for each command, so that a command pays only for what it uses. */
export function generate(): Record<string, string> {
  const own = glob.sync("tooling/src/cli/commands/*.ts").map((file) => {
    const name = basename(file, ".ts");
    return `  "${name}": () => import("../cli/commands/${name}.ts"),`;
  });
  const declared = glob.sync("hooks/*/commands.ts").map((file) => {
    const [, name] = /usage: "(\w+)/.exec(readFileSync(file, "utf8")) ?? [];
    const mount = `(await import("../cli/mount.ts")).mount("${basename(dirname(file))}", `;
    return `  "${name}": async () => ${mount}(await import("../../../${file}")).commands),`;
  });
  return {
    "commands.ts": [
      `import type { CommandModule } from "../cli/command.ts";`,
      `export const commands: Record<string, () => Promise<CommandModule>> = {`,
      ...[...own, ...declared].sort(),
      `};`,
    ].join("\n"),
  };
}
