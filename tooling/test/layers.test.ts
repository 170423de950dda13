import { ESLint } from "eslint";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { layers } from "../../eslint.config.js";
import { REPO } from "./support/project.ts";

const eslint = new ESLint({ cwd: REPO });
const folders = readdirSync(join(REPO, "tooling/src"));

const WAYS_TO_LOAD = [
  (path) => `import "${path}";`,
  (path) => `export * from "${path}";`,
  (path) => `require("${path}");`,
  (path) => `import("${path}");`,
  (path) => `{ type T = typeof import("${path}"); }`,
];

/** Expects the linter to refuse just these paths in this file, however they are loaded. */
async function expectRefused(filePath: string, paths: string[], refused: string[]) {
  for (const load of WAYS_TO_LOAD) {
    const [{ messages }] = await eslint.lintText(paths.map(load).join("\n"), { filePath });
    const refusals = messages.filter(({ ruleId }) => ruleId?.startsWith("no-restricted-"));
    expect(
      refusals.map(({ line }) => paths[line - 1]),
      load("..."),
    ).toEqual(refused);
  }
}

test("every folder but the CLI and the generated one has a rule", () => {
  expect([...Object.keys(layers), "cli", "generated"].sort()).toEqual(folders.toSorted());
});

test.each(Object.entries(layers))("%s imports only the layers that it may", (layer, allowed) => {
  const pathTo = (folder: string) => `../../${folder}/a.ts`;
  const forbidden = folders.filter((folder) => folder !== layer && !allowed.includes(folder));
  return expectRefused(`tooling/src/${layer}/sub/a.ts`, folders.map(pathTo), forbidden.map(pathTo));
});

test.each(["model", "compiler"])("%s reaches neither the disk nor a process", (layer) => {
  const impure = ["node:fs", "fs", "fs/promises", "child_process"];
  return expectRefused(`tooling/src/${layer}/a.ts`, ["node:path", ...impure], impure);
});

test("a standard hook uses only the SDK", () => {
  const inner = "../../tooling/src/util/text.ts";
  return expectRefused("hooks/a/hook.ts", ["wazir-hooks", inner], [inner]);
});
