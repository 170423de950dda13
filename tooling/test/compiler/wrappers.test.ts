import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { MANIFEST, manifest } from "./support.ts";

test("a wrapper decides from any folder and through a symlink, with no Wazir and with ES modules", () => {
  const guard = { use: "protected_path_write_guard", host_fallback: "wrapper_command" };
  const p = project({
    [MANIFEST]: manifest(["claude"], [guard], { protected_paths: ["input"] }),
    "package.json": '{ "type": "module" }',
    "sub/keep": "",
  });
  p.deploy("claude");
  fs.rmSync(p.path(MANIFEST));
  const wrapper = p.path(".wazir/wrappers/protected_path_write_guard");
  const link = join(p.home, "a '$link'");
  fs.symlinkSync(wrapper, link);

  const denied = p.exec(wrapper, [], { stdin: { target_path: "input/requirements.md" } });
  expect(denied.code).toBe(42);
  expect(JSON.parse(denied.stdout).guard_decision).toEqual({
    allowed: false,
    reason: expect.stringContaining("protected path: input/"),
  });
  expect(p.exec(link, [], { cwd: "sub", stdin: { target_path: p.path("input/a.md") } }).code).toBe(42);
  expect(p.exec(link, [], { stdin: { target_path: "notes.md" } })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('{"guard_decision":{"allowed":true}}'),
  });
});

test("the agent is told of wrappers by a rule file, or else at session start", () => {
  const p = project({
    [MANIFEST]: manifest(
      ["claude", "gemini"],
      [
        {
          id: "audit",
          description: "Before a release.",
          trigger: "manual",
          run: "exit 1",
          failure_mode: "block",
        },
        { id: "review", trigger: "subagent_stop", run: "true", host_fallback: "native_or_wrapper" },
      ],
    ),
  });
  p.deploy("claude", "gemini");
  const rules = p.read(".claude/rules/wazir-audit.md");
  expect(rules).toMatch(/`\.wazir\/wrappers\/audit`.*Before a release\./);
  expect(p.exists(".claude/rules/wazir-review.md")).toBe(false);

  const { json } = p.dispatch("gemini", "SessionStart", { session_id: "s", cwd: p.root, source: "startup" });
  expect(json.hookSpecificOutput.additionalContext).toContain(
    "`.wazir/wrappers/review` yourself, from the project root, when a subagent reports back",
  );
  expect(p.exec(p.path(".wazir/wrappers/audit")).code).toBe(2);
});

test("the agent is told what to give a wrapper that would otherwise pass", () => {
  const hook = { id: "quiet", trigger: "prompt_submit", match: { prompt: "secret" }, deny: "No secrets." };
  const p = project({
    [MANIFEST]: manifest(["antigravity"], [{ ...hook, host_fallback: "native_or_wrapper" }]),
  });
  p.deploy("antigravity");
  expect(p.read(".agents/rules/wazir-quiet.md")).toContain('Give it `{"prompt": "<the prompt>"}` on stdin.');
  expect(p.exec(p.path(".wazir/wrappers/quiet"), [], { stdin: { prompt: "a secret" } }).code).toBe(2);
});
