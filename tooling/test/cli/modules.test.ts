import { expect, test } from "vitest";
import { MANIFEST, withHooks } from "../manifest/support.ts";
import { project } from "../support/project.ts";

const IMPORT = 'import { defineHook, deny } from "wazir-hooks";\n';
const DENIED = "trigger: pre_tool, examples: [{ shell: ls, expect: deny }]";

test("a hook that fails does not pass for one that denies", () => {
  const { wazir } = project({
    [MANIFEST]: withHooks(
      `id: crash, module: crash.js, ${DENIED}`,
      `id: absent, run: no-such-program, ${DENIED}`,
      `id: script, script: exit 1, ${DENIED}`,
      `id: says_no, run: exit 1, ${DENIED}`,
      'id: no_file, trigger: post_tool, run: "false {files}", examples: [{ write: a, expect: deny }]',
    ),
    "crash.js": `${IMPORT}export default defineHook("pre_tool", () => deny(missing));`,
  });
  const { results } = JSON.parse(wazir(["test", "--json"]).stdout);
  expect(results.map(({ got }) => got)).toEqual(["failure", "failure", "failure", "deny", "pass"]);
  expect(results[4].reason).toContain("give the example `files`");
});

test("validate finds a module that could never run, and accepts each form that can", () => {
  const modules = {
    typo: 'import { defineHook, denny } from "wazir-hooks"; export default defineHook("stop", () => denny("x"));',
    named: `${IMPORT}export const hook = defineHook("stop", () => deny("x"));`,
    common: 'module.exports = require("wazir-hooks").defineHook("stop", () => {});',
    mixed: `${IMPORT}module.exports = defineHook("stop", () => deny("x"));`,
    passed: 'export { default } from "./common.js";',
  };
  const { wazir } = project({
    [MANIFEST]: withHooks(...Object.keys(modules).map((id) => `id: ${id}, trigger: stop, module: ${id}.js`)),
    ...Object.fromEntries(Object.entries(modules).map(([id, text]) => [`${id}.js`, text])),
  });
  expect(JSON.parse(wazir(["validate", "--json"]).stdout).diagnostics).toMatchObject([
    { code: "bad-module", line: 4, hint: "Write `deny`." },
    { code: "bad-module", line: 5, message: 'the module of "named" has no default export' },
  ]);
});

test("what a module imports is guarded like the module", () => {
  const { wazir, deploy, dispatch, path } = project({
    [MANIFEST]: withHooks("use: protected_path_write_guard", "id: m, trigger: stop, module: m.js"),
    "m.js": `${IMPORT}import { why } from "./rules.js"; export default defineHook("stop", () => deny(why));`,
    "rules.js": "/*! Saved on\r\nWindows */\r\nexport const why = `a\r\nb`;\r\n",
  });
  deploy("claude");
  const write = { tool_name: "Write", tool_input: { file_path: path("rules.js"), content: "" } };
  expect(dispatch("claude", "PreToolUse", write).json.hookSpecificOutput.permissionDecision).toBe("ask");
  expect(wazir(["explain", "--write", "rules.js"]).stdout).toContain("verdict: ask");
  expect(wazir(["run", "protected_path_write_guard"], { stdin: write }).code).toBe(42);
  expect(wazir(["export", "check"]).code).toBe(0);
});
