import glob from "fast-glob";
import { load } from "js-yaml";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, REPO } from "../support/project.ts";
import { MANIFEST } from "./support.ts";

const shown = glob.sync(["README.md", "docs/*.md"], { cwd: REPO }).flatMap((page) => {
  const text = readFileSync(join(REPO, page), "utf8");
  return [...text.matchAll(/^( *)```ya?ml.*\n([^]*?)^ *```/gm)]
    .map(({ 1: indent, 2: block, index }) => ({
      place: `${page}:${text.slice(0, index).split("\n").length}`,
      yaml: block.replace(new RegExp(`^${indent}`, "gm"), ""),
    }))
    .filter(({ yaml }) => /^(hooks|manifest_version):/m.test(yaml));
});

/** Stand-ins for the files that a manifest names. */
function filesNamedBy(manifest) {
  const files = {};
  const sample = (pattern) => pattern.replaceAll("**/", "").replaceAll("*", "sample");
  for (const pattern of manifest.include ?? []) files[sample(pattern)] = "[]";
  for (const pattern of [manifest.roles ?? [], manifest.workflows ?? []].flat()) {
    files[sample(pattern)] = "Text.";
  }
  for (const { module, context, cwd, run, script } of manifest.hooks ?? []) {
    const words = [run, script]
      .flat()
      .join(" ")
      .replace(/["']|\$\{?CLAUDE_PROJECT_DIR\}?/g, "")
      .split(/\s+/);
    const scripts = words
      .filter((word) => /^[\w./-]+\.\w+$|^\.\/[\w/-]+$/.test(word))
      .map((word) => join(cwd ?? "", word));
    for (const file of [module, context?.file, cwd && `${cwd}/.keep`, ...scripts]) if (file) files[file] = "";
  }
  return files;
}

test("the manual shows manifests", () => {
  expect(shown.length).toBeGreaterThan(1);
});

test.each(shown)("the manifest at $place is valid", ({ yaml }) => {
  const written = load(yaml);
  const head =
    (written.manifest_version ? "" : "manifest_version: 1\n") + (written.hosts ? "" : "hosts: [claude]\n");
  const { wazir } = project({ ...filesNamedBy(written), [MANIFEST]: `${yaml}\n${head}` });
  expect(JSON.parse(wazir(["validate", "--json"]).stdout)).toEqual({ diagnostics: [] });
});
