import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { deployed } from "./support.ts";

test("a script named from the project root is found after a cd, and no other of that name runs", () => {
  const p = deployed(
    `hooks:
  - { id: list, trigger: pre_tool, match: { command: list }, script: [sh, my hooks/guard.sh] }
  - { id: line, trigger: pre_tool, match: { command: line }, script: sh "my hooks/guard.sh" }
  - { id: where, trigger: pre_tool, match: { command: where }, script: pwd >&2; exit 2 }`,
    { "my hooks/guard.sh": "echo The real one. >&2; exit 2", "sub/my hooks/guard.sh": "exit 0" },
  );
  const cwd = p.path("sub");
  expect(p.shell("list", { cwd }).reason).toBe("The real one.");
  expect(p.shell("line", { cwd }).reason).toBe("The real one.");
  expect(p.shell("where", { cwd }).reason).toBe(cwd);
});

test("an interpreter's exit 2 for a missing or broken script locks nobody out", () => {
  const p = deployed(
    `hooks:
  - { id: python, trigger: [prompt_submit, stop], script: python3 gone.py }
  - { id: shell, trigger: [prompt_submit, stop], script: sh gone.sh }
  - { id: broken, trigger: prompt_submit, script: sh broken.sh }`,
    { "gone.py": "", "gone.sh": "", "broken.sh": "if true; then" },
  );
  for (const file of ["gone.py", "gone.sh"]) rmSync(p.path(file));
  expect(p.prompt("Hello").decision).toBe("pass");
  expect(p.prompt("Hello").notice).toMatch(/"python" failed.*"shell" failed.*"broken" failed/s);
  expect(p.stop().decision).toBe("pass");
});

test("plain text passes, unless the hook itself says failure_mode: block", () => {
  const p = deployed(`hooks:
  - { id: usual, trigger: pre_tool, match: { command: usual }, script: echo garbage }
  - { id: warn, trigger: pre_tool, match: { command: warn }, script: echo garbage, failure_mode: warn }
  - { id: block, trigger: pre_tool, match: { command: block }, script: echo garbage, failure_mode: block }
  - { id: quiet, trigger: pre_tool, match: { command: quiet }, script: echo fine >&2, failure_mode: block }
  - { id: tests, trigger: stop, script: echo 3 passed, failure_mode: block }`);
  for (const command of ["usual", "warn", "quiet"]) expect(p.shell(command).stdout, command).toBe("");
  expect(p.shell("block")).toMatchObject({
    decision: "deny",
    reason: expect.stringMatching(/plain text.*garbage/),
  });
  expect(p.stop().stdout).toBe("");
});

test("a flood on stderr is cut before it reaches the model", () => {
  const p = deployed("hooks: [{ id: loud, trigger: pre_tool, script: 'seq 300000 >&2; exit 2' }]");
  const { reason } = p.shell("ls");
  expect(reason).toMatch(/^1\n2\n.*characters left out.*\n300000$/s);
  expect(reason.length).toBeLessThan(51_000);
});

test.each(["claude", "codex"])("on %s, a rewrite is read against the payload that the script got", (host) => {
  const p = deployed(
    "hooks: [{ id: scrub, trigger: pre_tool, match: { writes: '*.txt' }, script: node scrub.cjs }]",
    {
      "scrub.cjs": `const { tool_input: input } = JSON.parse(require("fs").readFileSync(0, "utf8"));
        if (input.file_path.endsWith("dirty.txt")) input.content = "scrubbed";
        console.log(JSON.stringify({ hookSpecificOutput: { updatedInput: input } }));`,
    },
    host,
  );
  expect(p.shell("echo a > clean.txt").stdout).toBe("");
  expect(p.shell("echo a > dirty.txt").reason).toContain("cannot make this change");
});
