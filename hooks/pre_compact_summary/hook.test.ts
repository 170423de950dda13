import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testOutput, withHooks } from "../../tooling/test/support/memory.ts";

test("sums up commands, files, failures, denials and captures", () => {
  const p = withHooks(["pre_compact_summary", "post_tool_capture", "command_safety"]);
  p.failed("npm test", "3 tests\nAssertionError: 1 is not 2");
  p.send("PostToolUse", { tool_name: "Write", tool_input: { file_path: p.path("src/a.js"), content: "" } });
  p.ran("npm test 2>/dev/null", testOutput(300));
  p.ran("npm test");
  p.send("PreToolUse", p.bash("git reset --hard"));
  expect(p.send("PreCompact").stdout).toBe("");

  const summary = p.runFile("summary.md");
  expect(summary).toMatch(/## Commands\n\n- `npm test`: exit 1\n.*\n- `npm test`: exit 0\n/);
  expect(summary).toContain("## Files changed\n\n- `src/a.js`\n\n");
  expect(summary).toContain("- `npm test`: exit 1 (it has passed since)\n  - `AssertionError: 1 is not 2`");
  expect(summary).toContain("## Denials\n\n- `git reset --hard`, by command_safety: ");
  expect(summary).toMatch(/## Captures\n\n- .*captures\/.*\.log`/);
});

test("says so when there are no events, and stays short when there are many", () => {
  const p = withHooks(["pre_compact_summary"]);
  p.send("PreCompact");
  expect(p.runFile("summary.md")).toContain("No events were recorded");

  const call = (i: number) =>
    `${JSON.stringify({ type: "call", command: `step ${i}`, writes: [`f${i}`], failed: true })}\n`;
  appendFileSync(
    join(p.runDir(), "events.ndjson"),
    Array.from({ length: 10_000 }, (_, i) => call(i)).join(""),
  );
  p.ran("echo `last`");
  p.send("PreCompact");
  expect(p.runFile("summary.md")).toContain("- `` echo `last` ``: exit 0");
  expect(p.runFile("summary.md").length).toBeLessThan(6000);
});

test("without state it warns at the compaction, and not on every call", () => {
  const p = withHooks(["pre_compact_summary"]);
  const env = p.withoutState();
  expect(p.send("PostToolUse", p.bash("ls"), env).stdout).toBe("");
  expect(p.send("PreCompact", {}, env).json).toEqual({
    systemMessage: expect.stringContaining("pre_compact_summary"),
  });
});
