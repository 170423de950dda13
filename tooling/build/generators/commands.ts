import glob from "fast-glob";
import { basename } from "node:path";

/** One lazy import for each file in cli/commands, so that a command pays only for what it uses. */
export function generate(): Record<string, string> {
  const lines = glob
    .sync("tooling/src/cli/commands/*.ts")
    .sort()
    .map((file) => basename(file, ".ts"))
    .map((name) => `  "${name}": () => import("../cli/commands/${name}.ts"),`);
  return {
    "commands.ts": [
      `import type { CommandModule } from "../cli/command.ts";`,
      `export const commands: Record<string, () => Promise<CommandModule>> = {`,
      ...lines,
      `};`,
    ].join("\n"),
  };
}
