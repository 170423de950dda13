import { expect, test } from "vitest";
import { deployed, entries } from "../runtime/support.ts";

const moduleHook = (id: string, trigger: string, file = "hook.ts") =>
  `  - { id: ${id}, trigger: ${trigger}, module: ${file} }\n`;

const source = (trigger: string, body: string) =>
  `import * as sdk from "wazir-hooks";
   export default sdk.defineHook("${trigger}", (event, hook) => { ${body} });`;

test("a store belongs to one hook, and lasts for the run or for the project", () => {
  const counter = `
    const next = (store) => store.update("n", (n = 0) => n + 1);
    const { run, project } = hook.state;
    return sdk.context([hook.id, next(run), next(project), run.once("hello")].join(" "));`;
  const p = deployed(`hooks:\n${moduleHook("a", "prompt_submit")}${moduleHook("b", "prompt_submit")}`, {
    "hook.ts": source("prompt_submit", counter),
  });
  const counts = (session_id: string) => p.prompt("go", { session_id }).context.split(/\n+/);
  expect(counts("one")).toEqual(["a 1 1 true", "b 1 1 true"]);
  expect(counts("one")).toEqual(["a 2 2 false", "b 2 2 false"]);
  expect(counts("two")).toEqual(["a 1 3 true", "b 1 3 true"]);
});

test("a store takes any key, forgets on undefined, and keeps no secret; nor does the log", () => {
  const body = `
    const store = hook.state.project;
    store.set("../../a/b", { list: [1], password: "hunter2" });
    store.set("gone", 1);
    store.set("gone", undefined);
    hook.logger.info("signed in", { password: "hunter2" });
    return sdk.context(JSON.stringify([store.get("../../a/b"), store.get("gone")]));`;
  const p = deployed(`hooks:\n${moduleHook("a", "prompt_submit")}`, {
    "hook.ts": source("prompt_submit", body),
  });
  const { context, stderr } = p.prompt("go");
  expect(JSON.parse(context)).toEqual([{ list: [1], password: "[redacted]" }, null]);
  expect(stderr).toBe("");
  expect(entries(p)[0]).toMatchObject({
    type: "log",
    hook: "a",
    message: "signed in",
    password: "[redacted]",
  });
});

test("setEnv reaches Claude Code's shell as text, beside what other hooks have set", () => {
  const value = "it's $(touch pwned) `touch pwned`\n\\";
  const p = deployed(`hooks:\n${moduleHook("a", "session_start")}`, {
    "hook.ts": source("session_start", `return sdk.setEnv({ [event.raw.name]: ${JSON.stringify(value)} });`),
    "env.sh": "export EARLIER=kept\n",
  });
  const start = (name: string) =>
    p.fire("SessionStart", { source: "startup", name }, { env: { CLAUDE_ENV_FILE: p.path("env.sh") } });

  expect(start("MINE").notice).toBeUndefined();
  expect(start("A;touch pwned").notice).toContain("not a valid name");
  expect(p.exec("sh", ["-c", '. ./env.sh; printf %s "$EARLIER $MINE"']).stdout).toBe(`kept ${value}`);
  expect(p.exists("pwned")).toBe(false);
});

test("setEnv is in Cursor's answer, and coverage names its loss on Codex", () => {
  const files = { "hook.ts": source("session_start", 'return sdk.setEnv({ MINE: "1" });') };
  const hooks = `hooks:\n${moduleHook("a", "session_start")}`;
  const cursor = deployed(hooks, files, "cursor");
  expect(cursor.fire("sessionStart", { conversation_id: "c" }).json.env).toEqual({ MINE: "1" });
  expect(deployed(hooks, files, "codex").wazir(["list"]).stdout).toMatch(/environment variables/);
});
