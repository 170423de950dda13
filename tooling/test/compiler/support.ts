import * as fs from "node:fs";
import { join } from "node:path";
import type { TestProject } from "../support/project.ts";

export const MANIFEST = "wazir.manifest.yaml";
export const LEDGER = "exports/.wazir-ledger.json";

/** JSON is YAML, and keeps awkward text readable in a test. */
export function manifest(hosts: string[], hooks: object[], rest: object = {}): string {
  return JSON.stringify({ manifest_version: 1, hosts, hooks, ...rest }, null, 2);
}

export const rule = (id: string, rest: object = {}) => ({
  id,
  trigger: "pre_tool",
  match: { command: "npm publish" },
  deny: "Push a tag instead.",
  ...rest,
});

export function build(p: TestProject, ...args: string[]) {
  const { code, stdout, stderr } = p.wazir(["export", "build", "--json", ...args]);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Every file below a folder of the project, with its text. */
export function snapshot(p: TestProject, folder = "exports"): Record<string, string> {
  const paths = fs.readdirSync(p.path(folder), { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => fs.lstatSync(p.path(join(folder, path))).isFile());
  return Object.fromEntries(files.map((path) => [path, p.read(join(folder, path))]));
}

export const packaged = (p: TestProject, host: string, path: string) =>
  JSON.parse(p.read(`exports/hosts/${host}/${path}`));

export const planOf = (p: TestProject, host: string) => packaged(p, host, `.wazir/plans/${host}.json`);
