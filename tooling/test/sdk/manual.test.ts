import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { testHook } from "wazir-hooks/testing";
import { sdkExamples } from "../support/pages.ts";
import { project } from "../support/project.ts";

const folder = fs.mkdtempSync(join(tmpdir(), "wazir-test-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));
fs.mkdirSync(join(folder, "hooks"));
for (const [file, text] of Object.entries(sdkExamples())) fs.writeFileSync(join(folder, file), text);

// The page's own test becomes one of this file's.
await import(join(folder, "hooks/licence.test.ts"));

test("the page's manifest passes its examples, with no node_modules", () => {
  expect(project(sdkExamples()).wazir(["test"])).toMatchObject({ code: 0, stderr: "" });
});

test("the page's stateful hook speaks at the third failure", async () => {
  const { default: retries } = await import(join(folder, "hooks/retries.ts"));
  const { home: stateDir } = project();
  const calls = await Promise.all([1, 2, 3, 4].map(() => testHook(retries, { shell: "make", stateDir })));
  expect(calls.map(({ context }) => context !== undefined)).toEqual([false, false, true, false]);
});
