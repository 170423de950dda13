import { expect, test } from "vitest";
import { withHooks } from "../../tooling/test/support/memory.ts";
import { inProcess, writeCall } from "../../tooling/test/support/quality.ts";
import hook from "./hook.ts";

const files = {
  "all.md": "",
  "api.md": "",
  "api/a.js": "",
  "api/b.js": "",
  "api/a.test.js": "",
  "ui.js": "",
};
const suites = { api: { scope: ["api", "!**/*.test.js"], specs: "api.md" } };

test("tells each agent of each suite once", async () => {
  const p = inProcess("spec_suites", hook, files, { global: ["all.md"], suites });
  const told = async (write: string, event = {}) =>
    (await p.call({ write, event })).context?.match(/\w+\.md/g);
  expect(await told("all.md")).toBeUndefined();
  expect(await told("ui.js")).toEqual(["all.md"]);
  expect(await told("api/a.test.js")).toBeUndefined();
  expect(await told("api/a.js", { failed: true })).toBeUndefined();
  expect(await told("api/a.js")).toEqual(["api.md"]);
  expect(await told("api/b.js")).toBeUndefined();
  expect(await told("api/b.js", { agent: { id: "a1" } })).toEqual(["all.md", "api.md"]);
});

test("a missing spec is left out, and the user is told", async () => {
  const verdict = await inProcess("spec_suites", hook, files, { global: ["gone.md"] }).call({
    write: "ui.js",
  });
  expect(verdict.context).toBeUndefined();
  expect(verdict.notice).toContain("gone.md does not exist");
});

function checking(check: string, more = {}) {
  const p = withHooks([{ use: "spec_suites", with: { suites, check, ...more } }], ["claude"], files);
  return { ...p, wrote: (path: string) => p.send("PostToolUse", writeCall(path)).stdout };
}

test("checks a file with its specs in the background, once in its cooldown, and passes on a failure", async () => {
  const p = checking(
    'until [ -e go ]; do sleep 0.05; done; echo {files} "$WAZIR_SPECS" $(cat) | tee -a checked; exit 1',
  );
  for (const path of ["api/a.js", "api/a.js", "ui.js"]) p.wrote(path);
  p.write("go", "");
  await p.jobsEnded(1);
  expect(p.read("checked")).toBe('./api/a.js api.md {"files":["./api/a.js"],"specs":["api.md"]}\n');

  expect(p.wrote("api/b.js")).toContain("The spec check of ./api/a.js failed");
  await p.jobsEnded(2);
  expect(p.send("Stop").json).toEqual({ systemMessage: expect.stringContaining("./api/b.js failed") });
  expect(p.send("Stop").stdout).toBe("");
});

test("a check that hangs is ended, and blocks nothing", async () => {
  const p = checking("sleep 60; echo", { check_timeout: "100ms" });
  p.wrote("api/a.js");
  await p.jobsEnded(1);
  expect(p.send("Stop").json).toEqual({ systemMessage: expect.stringContaining("timed out") });
});
