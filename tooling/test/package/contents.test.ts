import { isBuiltin } from "node:module";
import { expect, test } from "vitest";
import { readPage } from "../support/pages.ts";
import { project } from "../support/project.ts";

const { bin, exports, dependencies } = JSON.parse(readPage("package.json"));
const librariesIn = (notices: string) => [...notices.matchAll(/^==== (\S+)/gm)].map(([, name]) => name);

test("the program and the SDK are built where package.json says, and need only its dependencies", () => {
  for (const file of [bin.wazir, "dist/cli.cjs", exports["."].default, exports["./testing"].default]) {
    const required = [...readPage(file).matchAll(/\brequire\("([\w@][^"]*)"\)/g)].map(([, name]) => name);
    expect(required.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
  }
});

test("the licences of bundled code travel with the CLI and with each package", () => {
  const p = project({
    "wazir.manifest.yaml": "manifest_version: 1\nhosts: [claude]\nprotected_paths: [a]\n",
  });
  p.deploy("claude");
  const notices = p.read(".wazir/lib/LICENSES.txt");
  expect(librariesIn(notices)).toEqual(["wazir-hooks", "picomatch", "unbash"]);
  expect(notices).toContain(readPage("node_modules/unbash/LICENSE").trim());
  expect(librariesIn(readPage("dist/LICENSES.txt"))).toEqual(
    expect.arrayContaining(["commander", "handlebars", "js-yaml", "unbash"]),
  );
});
