import glob from "fast-glob";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testOutput, TOKEN, withHooks } from "../support/memory.ts";

const MEMORY = [
  "session_start",
  "pre_tool_capture_route",
  "post_tool_capture",
  "pre_compact_summary",
  "stop_handoff_harvest",
  "agent_graph",
];

test("fifty calls at once leave one entry and one whole capture each", async () => {
  const p = withHooks(MEMORY);
  const outputs = Array.from({ length: 50 }, (_, i) => testOutput(300, { 1: `FAIL ${i}` }));
  const fire = (stdout: string, i: number) =>
    new Promise((resolve) => {
      const payload = { session_id: "s1", ...p.bash(`make ${i}`), tool_response: { stdout } };
      const args = [p.path(".wazir/hook.cjs"), "claude", "PostToolUse"];
      execFile(process.execPath, args, { env: p.env }, resolve).stdin?.end(JSON.stringify(payload));
    });
  await Promise.all(outputs.map(fire));

  const saved = p.entries("call").map((call) => [call.command, readFileSync(call.capture_path, "utf8")]);
  expect(saved.sort()).toEqual(outputs.map((output, i) => [`make ${i}`, `${output}\n`]).sort());
  expect(p.entries("decision")).toHaveLength(50);
});

test("a private key is in no state file, whether quoted, part of a diff, cut off or clipped", () => {
  const p = withHooks(MEMORY);
  const body = Array(40).fill("Qk".repeat(32)).join("\n");
  const key = `-----BEGIN RSA PRIVATE ${"KEY"}-----\n${body}`;
  const whole = `${key}\n-----END RSA PRIVATE KEY-----`;
  p.ran("npm test", `${whole.replace(/^/gm, "-")}\n${testOutput(300)}`);
  p.failed("deploy", key);
  p.ran(`${"true; ".repeat(200)}cat > key <<EOF\n${whole}\nEOF`, "");
  p.send("Stop", { last_assistant_message: `The key:\n${whole}` });

  const files = glob.sync(".wazir/projects/**", { cwd: p.home, dot: true, absolute: true });
  expect(p.entries("call")).toHaveLength(3);
  expect(files.filter((file) => readFileSync(file, "latin1").includes("QkQk"))).toEqual([]);
});

test("a token in a command, an output, a task or a message is in no state file", () => {
  const p = withHooks(MEMORY);
  const line = `API=${TOKEN} npm test`;
  p.send("PreToolUse", p.bash(line));
  p.ran(
    line,
    testOutput(300, { 7: `error: \x1b[31m${TOKEN}\x1b[0m`, 9: `error: ${"x ".repeat(90)}${TOKEN}` }),
  );
  p.ran(`./${TOKEN}`, testOutput(300));
  p.failed("deploy", `error: ${"x ".repeat(90)}${TOKEN}`);
  p.send("PreToolUse", { tool_name: "Agent", tool_input: { prompt: `Use ${TOKEN}` } });
  p.wazir(["capture", "route", "--path", TOKEN]);
  p.wazir(["capture", "output", "--command", line], { stdin: TOKEN });
  p.send("Stop", { last_assistant_message: `I used ${TOKEN}.` });

  const files = glob.sync("**", { cwd: p.home, dot: true, absolute: true });
  expect(files.filter((file) => file.includes("captures"))).toHaveLength(3);
  expect(files.filter((file) => (file + readFileSync(file, "latin1")).includes(TOKEN.slice(0, 10)))).toEqual(
    [],
  );
  expect(p.runFile("summary.md")).toContain("API=[redacted] npm test");
});

test("the capture commands do the same from a terminal, on the latest run unless one is named", () => {
  const p = withHooks(["session_start"]);
  const capture = (args: string[], stdin = "") => p.wazir(["capture", ...args], { stdin });
  expect(capture(["init", "--run", "s1"]).stdout).toBe(`${p.runDir()}/status.json\n`);
  expect(capture(["event", "--command", "npm run lint", "--exit-code", "2"]).code).toBe(0);
  const path = JSON.parse(capture(["route", "--path", "../logs/unit.log", "--json"]).stdout).capture_path;
  expect(path).toMatch(/s1\/captures\/[\w-]+-unit\.log$/);

  const output = testOutput(500, { 250: "FAIL adds" });
  const digest = capture(["output", "--command", "npm test", "--exit-code", "1"], output).stdout;
  expect(digest).toMatch(/Exit code: 1[^]*250: FAIL adds/);
  expect(readFileSync(path, "utf8")).toBe(`${output}\n`);
  expect(capture(["summary"]).stdout).toContain("- `npm run lint`: exit 2\n- `npm test`: exit 1\n");
  capture(["init", "--run", "other"]);
  expect(capture(["summary", "--run", "other"]).stdout).toContain("No events were recorded");

  const refused = capture(["event", "--command", "x", "--exit-code", "two"]);
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--exit-code takes a whole number"),
  });
});
