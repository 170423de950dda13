import { expect, test } from "vitest";
import { HEAD, load, loadClean } from "./support.ts";

const manifest = `${HEAD}roles: [roles/*.md]\nworkflows: ["workflows/**/*.md"]\n`;
const WORKFLOW = { "workflows/ship/SKILL.md": "Ship it.\n" };

test("front matter gives the name, the description and the tools", () => {
  const role =
    "\ufeff---\r\nname: critic\r\ndescription: >\r\n  Finds\r\n  faults.\r\ntools: [read]\r\n---\r\n\r\nRead ${x}.\r\n";
  expect(loadClean(manifest, { "roles/a.md": role, ...WORKFLOW }).roles).toMatchObject([
    { name: "critic", description: "Finds faults.", tools: ["read"], body: "Read ${x}.\n" },
  ]);
});

test("without it, the file's name, first heading and first paragraph serve", () => {
  const { roles, workflows } = loadClean(manifest, {
    "roles/Code_Réview.md":
      "<!-- a\nnote -->\n# Reviewer\n```sh\n# no heading\n```\n\nFinds\nfaults.\n\nMore.\n",
    "roles/README.md": "About these roles.",
    "roles/old.md": "Old style\n=========\nStill fine.",
    ...WORKFLOW,
  });
  expect([...roles, ...workflows].map(({ name, description }) => [name, description])).toEqual([
    ["code-review", "Reviewer: Finds faults."],
    ["old", "Old style: Still fine."],
    ["ship", "Ship it."],
  ]);
});

test.each([
  ["roles/a.md", "---\ntools: [read, Bash]\n---\nText", "unknown-value", 2, 'did you mean "shell"?'],
  ["roles/a.md", "---\n\ndescripton: x\n---\nText", "unknown-key", 3, 'did you mean "description"?'],
  ["roles/a.md", "---\nname: My Role\n---\nText", "bad-id", 2, "My Role"],
  ["roles/a.md", "---\ndescription: a: b\n---\nText", "yaml-syntax", 2, "invalid YAML"],
  ["roles/a.md", "---\ndescription: x\nText", "bad-playbook", 1, "not closed"],
  ["roles/a.md", "---\ndescription: x\n---\n", "bad-playbook", 1, "no text"],
  ["roles/z.md", "---\nname: good\n---\nText", "duplicate-id", 2, "roles/good.md:1:1"],
  ["workflows/a.md", "---\ntools: [read]\n---\nText", "key-mismatch", 2, "workflow"],
])("%s holding %j is refused", (file, text, code, line, message) => {
  const { diagnostics } = load(manifest, { "roles/good.md": "Fine.", ...WORKFLOW, [file]: text });
  expect(diagnostics).toMatchObject([{ file, code, line, message: expect.stringContaining(message) }]);
});
