import * as fs from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect } from "vitest";
import type { TestProject } from "../support/project.ts";

export const MANIFEST = "wazir.manifest.yaml";
export const CLAUDE = ".claude/settings.json";
export const CODEX = ".codex/hooks.json";
export const GEMINI = ".gemini/settings.json";
export const CURSOR = ".cursor/hooks.json";

export const GUARD =
  "  - { id: no_publish, trigger: pre_tool, match: { command: npm publish }, deny: No. }\n";

export const manifest = (hosts: string, hooks = GUARD) =>
  `manifest_version: 1\nhosts: [${hosts}]\nhooks:\n${hooks}`;

export const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
export const command = (line: string, keys = {}) => ({ type: "command", command: line, ...keys });
export const group = (matcher: string | undefined, ...hooks: object[]) => ({ matcher, hooks });
export const data = (p: TestProject, file: string) => parse(p.read(file));

/** Every file's text, every folder and every link in the project. */
export function snapshot({ root }: TestProject): Record<string, string> {
  const describe = (path: string) => {
    const stats = fs.lstatSync(path);
    if (stats.isSymbolicLink()) return `-> ${fs.readlinkSync(path)}`;
    return stats.isDirectory() ? "folder" : `${stats.mode.toString(8)} ${fs.readFileSync(path, "latin1")}`;
  };
  const paths = fs.readdirSync(root, { recursive: true }) as string[];
  return Object.fromEntries(paths.map((path) => [path, describe(join(root, path))]));
}

/** Runs a command that must succeed, and returns what it printed. */
export function run(p: TestProject, ...args: string[]): string {
  const { code, stdout, stderr } = p.wazir(args);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

export function edit(p: TestProject, file: string, change: (config: ReturnType<typeof data>) => void) {
  const config = data(p, file);
  change(config);
  p.write(file, json(config));
}
