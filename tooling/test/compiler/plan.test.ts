import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { build, MANIFEST, manifest, packaged, planOf, rule } from "./support.ts";

function compile(hooks: object[], hosts = ["claude", "gemini"]) {
  const p = project({ [MANIFEST]: manifest(hosts, hooks) });
  build(p);
  return {
    p,
    claude: packaged(p, "claude", ".claude/settings.json").hooks,
    gemini: packaged(p, "gemini", ".gemini/settings.json").hooks,
  };
}

const ALWAYS = "SessionStart UserPromptSubmit Stop SessionEnd BeforeAgent AfterAgent".split(" ");
const onDemand = (hooks: object) => Object.keys(hooks).filter((event) => !ALWAYS.includes(event));

test("a call starts no process where no hook watches, and the start and end of a turn load no dispatcher", () => {
  const { p, claude } = compile([rule("no_publish", { failure_mode: "warn" })]);
  expect(onDemand(claude)).toEqual(["PreToolUse", "PreSkillShellCommand"]);
  expect(claude.PreToolUse[0].hooks[0].onFailure).toBeUndefined();
  expect(planOf(p, "claude").steps.map((step) => step.id)).toEqual(["no_publish"]);
  p.deploy("claude");
  p.write(".wazir/lib/dispatcher.cjs", "process.exit(9);\n");
  const codes = ["UserPromptSubmit", "Stop", "PreToolUse"].map(
    (event) => p.dispatch("claude", event, {}).code,
  );
  expect(codes).toEqual([0, 0, 9]);
});

test("a block hook closes its gate, and is protected from the agent by a step that runs first", () => {
  const { p, claude } = compile([rule("first"), rule("second", { match: { reads: "secrets" } })]);
  expect(planOf(p, "claude").steps.map((step) => step.id)).toEqual(["wazir", "first", "second"]);
  expect(claude.PreToolUse[0].hooks[0].onFailure).toBe("block");
  expect(onDemand(claude)).toEqual(["PreToolUse", "PreSkillShellCommand", "ConfigChange"]);
  // Gemini CLI cannot ask about a line that does not parse, so the human's answer comes as a prompt.
  expect(planOf(p, "claude").deadlinesMs.UserPromptSubmit).toBe(0);
  expect(planOf(p, "gemini").deadlinesMs.BeforeAgent).toBeGreaterThan(0);
  expect(planOf(p, "claude").policyPaths).toEqual(
    expect.arrayContaining([MANIFEST, ".wazir", ".claude/settings.json", ".codex/hooks.json"]),
  );
});

test("a stop hook on written files gets the events that track them, and none of those closes", () => {
  const { p, claude } = compile([{ id: "lint", trigger: "stop", run: "eslint {files}" }]);
  expect(planOf(p, "claude").tracksWrites).toBe(true);
  for (const event of ["UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "Stop"]) {
    expect(claude[event][0].hooks[0].onFailure).toBeUndefined();
    expect(planOf(p, "claude").deadlinesMs[event]).toBeGreaterThan(0);
  }
});

test("context that a host drops before a tool gets the events that can carry it", () => {
  const { claude, gemini } = compile([
    { id: "hint", trigger: "pre_tool", match: { tool: "Read" }, context: "Hi" },
  ]);
  expect(onDemand(claude)).toEqual(["PreToolUse", "PreSkillShellCommand"]);
  expect(onDemand(gemini)).toEqual(["BeforeTool", "AfterTool"]);
});

test("an event has the time of all its hooks, and the dispatcher gives up before the host", () => {
  const command = (id: string, rest: object) => ({ id, trigger: "pre_tool", run: "true", ...rest });
  const rules = Array.from({ length: 50 }, (_, i) => rule(`rule_${i}`));
  const slow = [command("a", { timeout: "30s" }), command("b", { timeout: "1h" })];
  const { p, claude } = compile([...rules, ...slow, command("c", { timeout: "1h", background: true })]);
  const hooksMs = (5 + 30 + 3600) * 1000;
  const hostMs = claude.PreToolUse[0].hooks[0].timeout * 1000;
  const deadline = planOf(p, "claude").deadlinesMs.PreToolUse;
  expect(deadline).toBeGreaterThan(hooksMs);
  expect(deadline).toBeLessThan(hostMs - 1000);
  expect(
    p.read("exports/hosts/claude/.wazir/plans/claude.json").match(/^.*"id":"(rule_\d+|[abc])".*$/gm),
  ).toHaveLength(53);
});

test("a native entry is written untouched, after the dispatcher's", () => {
  const entry = { type: "prompt", prompt: "Is {{this}} safe?" };
  const native = { claude: { event: "PreToolUse", matcher: "Bash", entry } };
  const { claude } = compile([{ id: "judge", native }, rule("no_publish")]);
  expect(claude.PreToolUse[1]).toEqual({ matcher: "Bash", hooks: [entry] });
});
