import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { runs } from "../support/runs.ts";
import { loadManifest } from "../../src/manifest/load.ts";
import { project } from "../support/project.ts";
import { MANIFEST } from "./support.ts";

const examples = [
  { trigger: "pre_tool", write: "a", files: { a: "b" }, with: { paths: ["a"] }, expect: "pass" },
];
const match = {
  writes: ["a/*"],
  command: "git push",
  tool: "shell",
  content: "a+",
  event: { failed: false },
};
const SOUND = {
  manifest_version: 1,
  project: { name: "acme" },
  hosts: ["claude", "gemini"],
  protected_paths: ["db"],
  roles: ["a.md"],
  hooks: [
    { use: "protected_path_write_guard", with: { paths: ["b"] }, trigger: ["pre_tool"], match, examples },
    { id: "a", trigger: "post_tool", match, run: "x {files}", cwd: ".", env: { A: 1 }, timeout: "1s" },
    {
      id: "b",
      trigger: ["stop", "claude:Setup"],
      script: ["x"],
      host_fallback: { gemini: "skip" },
      hosts: ["claude"],
    },
    { id: "c", trigger: "session_start", context: { file: "a.md" }, cooldown: 5 },
    { id: "d", native: { claude: { event: "Stop", matcher: "", entry: { type: "command", command: "x" } } } },
  ],
};

const pathsIn = (value) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((rest) => [key, ...rest])])
    : [];

const odd = fc.constantFrom(
  undefined,
  null,
  "",
  "constructor",
  "a:b",
  "[",
  "!",
  "\0",
  -1,
  1e30,
  [],
  {},
  [null],
  [[]],
);
const edit = fc.tuple(fc.constantFrom(...pathsIn(SOUND)), fc.oneof(odd, fc.jsonValue({ maxDepth: 2 })));

function edited(edits) {
  const manifest = JSON.parse(JSON.stringify(SOUND));
  // The deepest first, so that each path still leads somewhere.
  for (const [path, value] of edits.toSorted(([a], [b]) => b.length - a.length)) {
    path.slice(0, -1).reduce((outer, key) => outer[key], manifest)[path.at(-1)] = value;
  }
  return dump(manifest, { skipInvalid: true });
}

test("any damage gives a manifest or errors with a place and a fix, and never a crash", () => {
  const { root, write } = project({ "a.md": "Text.", [MANIFEST]: edited([]) });
  expect(loadManifest(root).diagnostics).toEqual([]);

  const cut = fc.tuple(fc.nat(1200), fc.nat(5), fc.string({ maxLength: 3 }));
  const property = fc.property(
    fc.array(edit, { maxLength: 3 }),
    fc.option(cut, { freq: 2 }),
    (edits, splice) => {
      const [start, length, insert] = splice ?? [0, 0, ""];
      const whole = edited(edits);
      const text = whole.slice(0, start) + insert + whole.slice(start + length);
      write(MANIFEST, text);
      const { manifest, diagnostics } = loadManifest(root);
      expect(manifest === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      for (const { line, column, hint } of diagnostics) {
        expect(column - 1).toBeLessThanOrEqual(text.split("\n")[line - 1].length);
        expect(hint).not.toBe("");
      }
    },
  );
  fc.assert(property, runs(500));
});
