import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pathSet } from "wazir-hooks";
import { deployed } from "./support.ts";

describe("globs", () => {
  test.each([
    [["roles"], ["roles", "roles/a/.b"], ["roles-old/a", "docs/roles/a", "/tmp/roles"]],
    [["./roles/", "/input"], ["roles/a", "input/a", "/input/a"], ["a/input"]],
    [["**/*.sql"], ["a.sql", ".x/y/a.sql", "new\nline/a.sql"], ["a.sqlite", "/tmp/a.sql"]],
    [["src/**", "!src/gen", "!**/*.md"], ["src/a.ts"], ["src/gen/a.ts", "src/a.md"]],
    [["!docs"], ["src/a"], ["docs/a"]],
    [
      ["pkg/*/db", "*.{yml,yaml}"],
      ["pkg/a/db/x", "a.yml"],
      ["pkg/a/b/db", "x/a.yml"],
    ],
    [
      ["app/(auth)/*.tsx", "app/[id]/page.tsx"],
      ["app/(auth)/a.tsx", "app/[id]/page.tsx"],
      ["app/auth/a.tsx"],
    ],
  ])("%j", (globs, inside, outside) => {
    expect([...inside, ...outside].filter(pathSet(globs).has)).toEqual(inside);
  });

  test("letter case counts unless the file system ignores it", () => {
    const file = { path: "Roles/A.MD", absolute: "/p/Roles/A.MD" };
    expect(pathSet(["roles/*.md"]).find(file)).toBeUndefined();
    expect(pathSet(["roles/*.md"]).find({ ...file, caseless: true })).toBe("roles/*.md");
  });
});

test("letter case is ignored where the project's own folder ignores it, whatever its parent does", () => {
  const p = deployed("hooks: [{ id: db, trigger: pre_tool, match: { writes: db }, deny: no }]");
  const paths = ["DB/a", p.path("db/a").replace("my [", "MY [")];
  if (!p.exists(".WAZIR")) expect(paths.map((path) => p.tryWrite(path).decision)).toEqual(["pass", "pass"]);
  // What such a mount looks like from inside.
  p.exec("ln", ["-s", ".wazir", ".WAZIR"]);
  expect(paths.map((path) => p.tryWrite(path).decision)).toEqual(["deny", "deny"]);
});

test("paths are judged where they really lead", () => {
  const p = deployed(
    `hooks:\n  - { id: db, trigger: pre_tool, match: { writes: [db, data, "src/**/*.sql", ~/.ssh] }, deny: no }`,
    {
      "db/sub/a": "",
      "src/deep/a.sql": "",
      "src/plain/a.ts": "",
      "elsewhere/a": "",
    },
  );
  symlinkSync("db/sub", p.path("link"));
  symlinkSync("db/new", p.path("dangling"));
  symlinkSync("elsewhere", p.path("data"));
  symlinkSync("loop", p.path("loop"));
  p.git("init", "-q");
  p.git("commit", "-qm", "first", "--allow-empty");
  p.git("worktree", "add", "-q", "../beside");
  p.git("worktree", "add", "-q", "trees/inside");

  const denied = [
    "link/a",
    "link/../b",
    "dangling",
    "data/a",
    "src/../db/a",
    "../beside/db/a",
    "trees/inside/db/a",
  ];
  const passed = ["db/../a", "loop/a", "../db/a", "../beside/a", "trees/db/a"];
  expect([...denied, ...passed].filter((path) => p.tryWrite(path).decision === "deny")).toEqual(denied);

  const deniedLines = ["rm -r src", "rm -rf ..", "rm -r link/", "echo x >> ~/.ssh/config"];
  const lines = [...deniedLines, "rm -r src/plain", "rm link"];
  expect(lines.filter((line) => p.shell(line).decision === "deny")).toEqual(deniedLines);
});

test("each match key selects its calls", () => {
  const p = deployed(`hooks:
  - { id: content, trigger: pre_tool, match: { writes: "*.ts", content: "(?i)^debugger" }, context: content }
  - { id: reads, trigger: pre_tool, match: { reads: notes }, context: reads }
  - { id: mcp, trigger: pre_tool, match: { tool: "mcp:git*/create_*" }, context: mcp }
  - { id: foreign, trigger: pre_tool, match: { tool: invoke_agent, event: { input.model: "*opus*" } }, context: opus }
  - { id: sub, trigger: pre_tool, match: { command: whoami, event: { subagent: true } }, context: sub }
  - { id: branch, trigger: pre_tool, match: { command: git commit, branch: ["release/*", "!release/old"] }, context: branch }
  - { id: prompt, trigger: prompt_submit, match: { prompt: '\\bship\\b' }, context: prompt }
  - { id: source, trigger: session_start, match: { event: { source: "!startup" } }, context: source }`);
  const tool = (tool_name, tool_input = {}) => p.fire("PreToolUse", { tool_name, tool_input }).context;
  const commitOn = (branch) => p.git("checkout", "-qb", branch) && p.shell("git commit").context;
  p.git("init", "-q");

  expect([
    [p.tryWrite("a.ts", "x\nDebugger;").context, p.shell("echo debugger > a.md; echo x > a.ts").context],
    [p.shell("cat notes/a").context, tool("Read", { file_path: "other" })],
    [tool("mcp__github__create_issue"), tool("mcp__github__list_issues")],
    [tool("Agent", { prompt: "", model: "x/opus-5" }), tool("Agent", { prompt: "" })],
    [p.shell("whoami", { agent_id: "a" }).context, p.shell("whoami").context],
    [commitOn("release/1"), commitOn("release/old")],
    [p.prompt("ship it").context, p.prompt("shipping").context],
    [
      p.fire("SessionStart", { source: "resume" }).context,
      p.fire("SessionStart", { source: "startup" }).context,
    ],
  ]).toEqual(
    ["content", "reads", "mcp", "opus", "sub", "branch", "prompt", "source"].map((id) => [id, undefined]),
  );
});

test("a line that cannot be parsed is asked about if it names something guarded", () => {
  const p = deployed(`hooks:
  - { id: db, trigger: pre_tool, match: { writes: db }, deny: no }
  - { id: subs, trigger: pre_tool, match: { event: { subagent: true } }, deny: never }`);
  expect(p.shell('rm db/a "').decision).toBe("ask");
  expect(p.shell('echo "').decision).toBe("pass");
  expect(p.shell('echo "', { agent_id: "a" }).decision).toBe("deny");
});

test("a name spelt in bytes is the name", () => {
  const p = deployed("hooks: [{ id: menu, trigger: pre_tool, match: { writes: café }, deny: no }]");
  const lines = [String.raw`touch $'caf\xc3\xa9/a'`, String.raw`touch $'caf\xc3\xa8/a'`];
  expect(lines.map((line) => p.shell(line).decision)).toEqual(["deny", "pass"]);
});
