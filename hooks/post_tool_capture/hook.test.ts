import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testOutput, withHooks } from "../../tooling/test/support/memory.ts";
import { findFailures } from "./failures.ts";

const OUTPUT = testOutput(4000, {
  1: "not ok 1 - parses",
  2000: "TypeError: x is undefined",
  2001: "  at parse",
});
const digestOf = (answer: { json?: { hookSpecificOutput: { updatedToolOutput: { stdout: string } } } }) =>
  answer.json?.hookSpecificOutput.updatedToolOutput.stdout ?? "";
const captured = (digest: string) => readFileSync(/(?:output|kept): (\/.*)/.exec(digest)?.[1] ?? "", "utf8");

test("a long output becomes a digest that keeps its failures, with the whole on disk", () => {
  const p = withHooks(["post_tool_capture"], ["claude", "codex", "copilot"]);
  const saved = join(p.home, "1-copilot-tool-output-2-ab.txt");
  writeFileSync(saved, OUTPUT);
  const preview = `Output too large to read at once (99 KB). Saved to: ${saved}\nnot ok 1\n<shellId: 1 completed with exit code 3>`;

  const claude = digestOf(
    p.ran("npm test", "", { tool_response: { stdout: "not", persistedOutputPath: saved } }),
  );
  const codex = p.dispatch("codex", "PostToolUse", {
    session_id: "s1",
    ...p.bash("npm test"),
    tool_response: OUTPUT,
  });
  const copilot = p.dispatch("copilot", "postToolUse", {
    sessionId: "s1",
    toolName: "bash",
    toolArgs: { command: "npm test" },
    toolResult: { textResultForLlm: preview },
  }).json.modifiedResult.textResultForLlm;

  for (const digest of [claude, codex.json.reason, copilot]) {
    expect(digest).toContain("\n1: not ok 1 - parses\n");
    expect(digest).toContain("\n2000: TypeError: x is undefined\n2001:   at parse\n");
    expect(digest).toContain("\n4000: ok 4000");
    expect(digest.length).toBeLessThan(3000);
    expect(captured(digest)).toBe(`${OUTPUT}\n`);
  }
  expect(claude).toContain("Exit code: 0.");
  expect(copilot).toContain("Exit code: 3.");
});

test("a digest says so when the host had cut the output", () => {
  const p = withHooks(["post_tool_capture"], ["codex"]);
  const tool_response = `Warning: truncated output (original token count: 9)\n${OUTPUT}`;
  const { reason } = p.dispatch("codex", "PostToolUse", {
    session_id: "s1",
    ...p.bash("make"),
    tool_response,
  }).json;
  expect(reason).toContain("This is not the whole output");
});

test("a flood of one error never hides another", () => {
  const p = withHooks(["post_tool_capture"]);
  const flood = Array.from({ length: 2000 }, (_, i) =>
    i === 1500 ? "FATAL: disk full" : `error: row ${i}`,
  ).join("\n");
  expect(p.ran("make", flood).stdout).toBe("");

  p.write("saved", flood);
  const digest = digestOf(p.ran("make", "", { tool_response: { persistedOutputPath: p.path("saved") } }));
  expect(digest).toContain("1501: FATAL: disk full");
  expect(digest).toMatch(/failures: 2000, \d+ of them only in the file/);
  expect(digest.length).toBeLessThan(10_000);
});

test("short output, text that was asked for and a failed command are recorded and left alone", () => {
  const p = withHooks(["post_tool_capture"]);
  const read = {
    tool_name: "Read",
    tool_input: { file_path: "a" },
    tool_response: { type: "text", file: { content: OUTPUT } },
  };
  const answers = [
    p.ran("npm test", "fine"),
    p.ran("git diff | cat", testOutput(600)),
    p.send("PostToolUse", read),
    p.failed("npm test", OUTPUT),
  ];
  expect(answers.map(({ stdout }) => stdout)).toEqual(["", "", "", ""]);
  const calls = p.entries("call");
  expect(calls.map((call) => "capture_path" in call)).toEqual([false, false, false, true]);
  expect(calls[3]).toMatchObject({
    exitCode: 1,
    failures: ["not ok 1 - parses", "TypeError: x is undefined"],
  });
});

test("captures keep within their limits, for a file and for a run", () => {
  const p = withHooks([{ use: "post_tool_capture", with: { max_file_mb: 1, max_run_mb: 2 } }]);
  const digests = [1, 2, 3].map(() =>
    digestOf(p.ran("make", testOutput(50_000, { 25_000: "FAIL in the middle" }))),
  );
  const folder = join(p.runDir(), "captures");
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(1024 * 1024);
  expect(digests[2]).toMatch(/over the limit[^]*FAIL in the middle/);
  expect(captured(digests[2] ?? "")).toMatch(/^ok 1 [^]*left out[^]*ok 50000 /);
});

test("an output that cannot be saved stays as it is, and the failure is only logged", () => {
  const p = withHooks(["post_tool_capture"]);
  p.ran("true");
  writeFileSync(join(p.runDir(), "captures"), "");
  expect(p.ran("npm test", OUTPUT)).toMatchObject({ code: 0, stdout: "" });
  expect(p.entries("call")).toHaveLength(2);
  expect(p.entries("decision")[1].hooks[0].result).toBe("failure");
});

test("tells failures from lines that only sound like them", () => {
  const failures = [
    "FAILED tests/a.py::test_b",
    "E   assert 1 == 2",
    " × adds",
    "npm ERR! code 1",
    "--- FAIL: TestA",
    "a.ts(1,2): error TS2304",
    "thread 'main' panicked at",
    "Tests: 10 failed, 0 errors",
    "ok 3 - ERROR in teardown",
    "Error: 0 is not a valid port",
    "connect ECONNREFUSED 127.0.0.1:5432",
    "Timeout of 2000ms exceeded",
    "Unhandled rejection in worker 2",
    "Killed",
  ];
  const others = [
    "ok 3 - fails cleanly",
    " ✓ throws an error",
    "test a::error ... ok",
    "12 passed, 0 failed",
    "# fail 0",
    "Tests run: 4, Failures: 0, Errors: 0",
    "web1 : ok=3 failed=0    skipped=1",
    "compiling",
  ];
  expect(findFailures([...failures, ...others])).toEqual(failures.map((_, index) => index));
});
