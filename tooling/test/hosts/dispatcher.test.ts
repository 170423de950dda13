import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { hosts } from "../../src/hosts/index.ts";
import { project } from "../support/project.ts";
import { neutral, strayFields } from "./accepted.ts";
import { codecOf } from "./codecs.ts";
import { fixture, fixtures } from "./payloads.ts";

const BOM = "\ufeff";

/** A project whose hooks speak up at every event where all hosts can be heard. */
function guarded(names: string[], ...deployed: string[]) {
  const hooks = [
    { id: "no_calls", trigger: "pre_tool", deny: "No calls." },
    { id: "no_prompts", trigger: "prompt_submit", deny: "No prompts.", host_fallback: "skip" },
    { id: "no_stops", trigger: "stop", deny: "No stops.", max_blocks: 20 },
    { id: "greeting", trigger: ["session_start", "post_tool"], context: "Hello." },
  ];
  const app = project({
    "wazir.manifest.yaml": JSON.stringify({ manifest_version: 1, hosts: names, hooks }),
  });
  app.deploy(...deployed);
  return app;
}

const CURSOR_ANSWERS = {
  preToolUse: {
    permission: "deny",
    user_message: expect.stringContaining("No calls."),
    agent_message: expect.stringContaining("No calls."),
  },
  beforeSubmitPrompt: { continue: false, user_message: expect.stringContaining("No prompts.") },
  stop: { followup_message: expect.stringContaining("No stops.") },
  sessionStart: { additional_context: "Hello." },
  postToolUse: { additional_context: "Hello." },
  postToolUseFailure: { additional_context: "Hello." },
};

/** The events that Cursor takes from Claude Code's config. */
const CLAUDE_EVENTS = {
  preToolUse: "PreToolUse",
  postToolUse: "PostToolUse",
  beforeSubmitPrompt: "UserPromptSubmit",
  stop: "Stop",
  subagentStop: "SubagentStop",
  sessionStart: "SessionStart",
  sessionEnd: "SessionEnd",
  preCompact: "PreCompact",
};

test.each([0, 1, 2])("every Cursor payload gets its answer, after %i byte order marks", (marks) => {
  const { root, dispatch } = guarded(["cursor"], "cursor");
  for (const { name, event, payload } of fixtures("cursor", root)) {
    const { code, json } = dispatch("cursor", event, BOM.repeat(marks) + JSON.stringify(payload));
    expect({ code, json }, name).toEqual({ code: 0, json: CURSOR_ANSWERS[event] ?? {} });
  }
});

test("Cursor gets the same answers through Claude Code's entry", () => {
  const { root, dispatch } = guarded(["claude"], "claude");
  for (const { name, event, payload } of fixtures("cursor", root).filter(
    ({ event }) => CLAUDE_EVENTS[event],
  )) {
    const { code, json } = dispatch("claude", CLAUDE_EVENTS[event], BOM + BOM + JSON.stringify(payload));
    // From an entry that is not `failClosed`, Cursor takes silence for a pass.
    expect({ code, json: json ?? {} }, name).toEqual({ code: 0, json: CURSOR_ANSWERS[event] ?? {} });
  }
});

test("Cursor's own entry does the work also where its config has comments", () => {
  const { root, write, read, dispatch } = guarded(["claude", "cursor"], "claude");
  write(".cursor/hooks.json", `${BOM}// Ours.\n/* All. */${read("exports/hosts/cursor/.cursor/hooks.json")}`);
  expect(dispatch("claude", "PreToolUse", fixture("cursor", "preToolUse-Write", root).payload).stdout).toBe(
    "{}",
  );
});

test.each([
  ["cursor", "preToolUse-Write"],
  ["copilot", "pascal-PreToolUse-Write"],
])("through Claude Code's entry, %s is guarded until its own entry does the work", (guest, name) => {
  const { root, path, write, read, dispatch } = guarded(["claude", guest], "claude");
  const answer = () => dispatch("claude", "PreToolUse", fixture(guest, name, root).payload).stdout;
  expect(answer()).toContain("No calls.");
  expect(strayFields(guest, "preToolUse", answer())).toEqual([]);

  cpSync(path(`exports/hosts/${guest}`), root, { recursive: true });
  expect(answer()).toBe(neutral(guest));
  expect(
    dispatch("claude", "PreToolUse", fixture("claude", "PreToolUse-Write", root).payload).stdout,
  ).toContain("No calls.");

  const config = hosts.find((host) => host.name === guest).config.path;
  write(config, `${read(config)} broken`);
  expect(answer()).toContain("No calls.");
});

const SAID = { pre_tool: "No calls.", stop: "No stops.", session_start: "Hello." };

test.each(["claude", "codex", "gemini", "copilot", "antigravity"])(
  "%s is answered at each event, in fields that it accepts",
  (host) => {
    const { root, dispatch } = guarded([host], host);
    const onePerEvent = new Map(fixtures(host, root).map((call) => [call.event, call]));
    for (const call of onePerEvent.values()) {
      if (call.name.startsWith("pascal-")) continue;
      const { code, stdout } = dispatch(host, call.event, call.payload);
      expect(code, call.name).toBe(0);
      expect(strayFields(host, call.event, stdout), call.name).toEqual([]);
      const [trigger] = codecOf(host).decode(call).triggers;
      if (trigger in SAID) expect(stdout, call.name).toContain(SAID[trigger]);
    }
  },
);

test("a rule that names a tool of Claude Code's holds for a guest's tool of that kind", () => {
  const rule = "{ id: no_shell, trigger: pre_tool, match: { tool: Bash }, deny: No shell. }";
  const { root, deploy, dispatch } = project({
    "wazir.manifest.yaml": `manifest_version: 1\nhosts: [claude]\nhooks: [${rule}]`,
  });
  deploy("claude");
  const answer = (name: string) =>
    dispatch("claude", "PreToolUse", fixture("cursor", name, root).payload).json;
  expect(answer("preToolUse-Shell").permission).toBe("deny");
  expect(answer("preToolUse-Write")).toEqual({});
});

test("an MCP rule holds where the host blurs the server's name", () => {
  const rule = "{ id: no_notes, trigger: pre_tool, match: { tool: 'mcp:my-notes/add-*' }, deny: No notes. }";
  const { root, deploy, dispatch } = project({
    "wazir.manifest.yaml": `manifest_version: 1\nhosts: [codex, copilot]\nhooks: [${rule}]`,
  });
  deploy("codex", "copilot");
  const codex = (tool_name: string) =>
    dispatch("codex", "PreToolUse", { ...fixture("codex", "PreToolUse-mcp", root).payload, tool_name })
      .stdout;
  const copilot = (toolName: string) =>
    dispatch("copilot", "preToolUse", {
      ...fixture("copilot", "preToolUse-demo-echo", root).payload,
      toolName,
    }).stdout;
  expect(codex("mcp__my_notes__add_note")).toContain("No notes.");
  expect(copilot("my-notes-add-note")).toContain("No notes.");
  expect([codex("mcp__my_notes__list"), copilot("other-add-note")]).toEqual(["", ""]);
});
