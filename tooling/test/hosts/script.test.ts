import { describe, expect, test } from "vitest";
import { resolve } from "node:path";
import { scriptOutcomes, scriptPayloads } from "../../src/hosts/claude/script.ts";
import { fixture, ROOT } from "./payloads.ts";
import { codecOf } from "./codecs.ts";

/** The Event of a fixture, without a look at the disk. */
function eventOf(host: string, name: string) {
  const call = fixture(host, name);
  const { facts, triggers, reads = [], writes = [] } = codecOf(host).decode(call);
  const located = (file) => ({ ...file, absolute: resolve(ROOT, file.path) });
  const files = { reads: reads.map(located), writes: writes.map(located) };
  return {
    ...facts,
    ...files,
    host,
    trigger: triggers[0],
    root: ROOT,
    cwd: ROOT,
    raw: call.payload,
  };
}

describe("a script's stdin", () => {
  test("is the raw payload on Claude Code", () => {
    const event = eventOf("claude", "PreToolUse-Edit");
    expect(scriptPayloads(event, undefined)).toEqual([event.raw]);
    expect(scriptPayloads(event, event.writes)).toEqual([event.raw]);
  });

  // prettier-ignore
  test.each([
    ["gemini", "BeforeTool-run_shell_command", { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "echo hi" } }],
    ["copilot", "preToolUse-edit", { tool_name: "Edit", tool_input: { file_path: `${ROOT}/src/a.txt`, old_string: "hello", new_string: "bye" } }],
    ["gemini", "BeforeTool-read_file", { tool_name: "Read", tool_input: { file_path: `${ROOT}/src/a.txt` } }],
    ["gemini", "BeforeTool-grep_search", { tool_name: "Grep", tool_input: { pattern: "bye", path: `${ROOT}/src` } }],
    ["gemini", "BeforeTool-mcp_notes_add_note", { tool_name: "mcp__notes__add_note", tool_input: { text: "hi" } }],
    ["antigravity", "PreToolUse-call_mcp_tool", { tool_name: "mcp__tracker__create_issue", tool_input: { title: "Flaky test" } }],
    ["cursor", "postToolUse-Shell", { hook_event_name: "PostToolUse", tool_response: { stdout: "3 passed\n" } }],
    ["gemini", "AfterTool-run_shell_command-failed", { hook_event_name: "PostToolUseFailure", error: "Exit code 3\noops" }],
    ["gemini", "AfterAgent-retry", { hook_event_name: "Stop", stop_hook_active: true }],
    ["cursor", "beforeSubmitPrompt", { hook_event_name: "UserPromptSubmit", prompt: "Fix the failing test", cwd: ROOT }],
    ["copilot", "sessionStart", { hook_event_name: "SessionStart", source: "startup" }],
  ])("has Claude's shape for %s %s", (host, name, expected) => {
    expect(scriptPayloads(eventOf(host, name), undefined)).toMatchObject([expected]);
  });

  test("comes once for each file of a patch", () => {
    const payloads = scriptPayloads(eventOf("codex", "PreToolUse-apply_patch-multi-move"), undefined);
    const paths = ["docs/b.md", "old.txt", "moved/new.txt", "gone.txt"];
    expect(payloads).toMatchObject(paths.map((path) => ({ tool_input: { file_path: `${ROOT}/${path}` } })));
  });

  test("is a Write for a file that a shell line writes, if `writes` matched it", () => {
    const file = { path: "a", absolute: `${ROOT}/a`, action: "write" };
    expect(scriptPayloads(eventOf("claude", "PreToolUse-Bash"), [file])).toMatchObject([
      { tool_name: "Write", tool_input: { file_path: `${ROOT}/a`, content: "" } },
    ]);
  });
});

describe("a script's answer", () => {
  const before = eventOf("gemini", "BeforeTool-run_shell_command");
  const run = (event, output: string | object, exitCode = 0, stderr = "") =>
    scriptOutcomes(
      event,
      {
        exitCode,
        stderr,
        stdout: typeof output === "string" ? output : JSON.stringify(output),
      },
      { payload: scriptPayloads(event, undefined)[0] },
    );
  const says = (fields: object) => ({ hookSpecificOutput: fields });
  const denial = says({ permissionDecision: "deny", permissionDecisionReason: "No." });
  const DENIED = [{ effect: "deny", reason: "No." }];

  test.each([
    ["exit 2", "", 2],
    ["JSON", denial, 0],
    ["JSON beside exit 1", denial, 1],
    ["the older JSON", { decision: "block", reason: "No." }, 0],
    ["JSON after a log line", `checking {a}\n${JSON.stringify(denial)}`, 0],
    ["indented JSON between log lines", `checking\n${JSON.stringify(denial, null, 2)}\ndone`, 0],
    ["JSON after a JSON log line", `{"level":"info"}\n${JSON.stringify(denial)}\n`, 0],
  ])("denies by %s", (_, output, exitCode) => {
    expect(run(before, output, exitCode, "No.\n")).toEqual(DENIED);
  });

  test.each(["", "{}", "✓ All checks passed\n", says({ permissionDecision: "allow" })])(
    "%j passes",
    (output) => {
      expect(run(before, output)).toEqual([]);
    },
  );

  test.each([
    ["", 1, "exited with code 1"],
    ['{"hookSpecificOutput":{"permissionDec', 0, "is not valid JSON"],
    ["{'decision': 'block'}", 0, "is not valid JSON"],
    ["\0\u0001\ufffd", 0, "is not valid JSON"],
    ['checking\n{"decision":"approve"}', 0, "other text around"],
    [says({ permissionDecision: "denied" }), 0, "unknown decision"],
  ])("%j with exit %i is a failure", (output, exitCode, cause) => {
    expect(() => run(before, output, exitCode)).toThrow(cause);
  });

  test("plain text is context only at a session's start and at a prompt", () => {
    const text = 'Settings:\n{ "a": 1 }';
    expect(run(eventOf("codex", "SessionStart"), text)).toEqual([{ effect: "context", text }]);
    expect(run(eventOf("codex", "UserPromptSubmit"), text)).toEqual([{ effect: "context", text }]);
    expect(run(eventOf("codex", "PostToolUse-Bash"), "Formatted.")).toEqual([]);
  });

  test("at a stop, what a test run prints is no broken answer", () => {
    const stop = eventOf("codex", "Stop");
    expect(run(stop, "> vitest\n{ rows: 3 }\n3 passed")).toEqual([]);
    expect(() => run(stop, '{"decis')).toThrow("is not valid JSON");
  });

  test("exit 2 is shown to the user where nothing can be denied", () => {
    expect(run(eventOf("codex", "SessionStart"), "", 2, "Hm.")).toEqual([{ effect: "notice", text: "Hm." }]);
  });

  test("only a permission request can be granted", () => {
    const allow = says({ decision: { behavior: "allow" } });
    expect(run(eventOf("codex", "PermissionRequest-Bash"), allow)).toEqual([{ effect: "grant" }]);
    expect(run(before, allow)).toEqual([]);
  });

  test("a request is not granted as it is when the script allowed another command", () => {
    const request = eventOf("codex", "PermissionRequest-Bash");
    const allow = (command) => says({ decision: { behavior: "allow", updatedInput: { command } } });
    expect(run(request, allow("ls --dry-run"))).toEqual([]);
    expect(run(request, allow(request.shell))).toEqual([{ effect: "grant" }]);
  });

  test("updatedInput becomes the changes that any host can make", () => {
    const updatedInput = { command: "ls", timeout: 5 };
    expect(run(before, says({ updatedInput }))).toEqual([{ effect: "rewrite", changes: { command: "ls" } }]);
    expect(run(eventOf("claude", "PreToolUse-Bash"), says({ updatedInput }))).toEqual([
      { effect: "rewrite", changes: updatedInput },
    ]);
    const edit = { file_path: `${ROOT}/src/a.txt`, old_string: "hello", new_string: "ciao" };
    expect(run(eventOf("copilot", "preToolUse-edit"), says({ updatedInput: edit }))).toEqual([
      { effect: "rewrite", changes: { content: "ciao" } },
    ]);
  });
});
