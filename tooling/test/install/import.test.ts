import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { appendToList } from "../../src/install/import/yaml.ts";
import { project, type TestProject } from "../support/project.ts";
// prettier-ignore
import {
  CLAUDE, CODEX, command, CURSOR, data, edit, GEMINI, group, json, manifest, MANIFEST, run, snapshot,
} from "./support.ts";

const hooksOf = (p: TestProject) =>
  Object.fromEntries(load(p.read(MANIFEST)).hooks.map((hook) => [hook.id, hook]));

test("Claude's command hooks become scripts with those of its defaults that differ", () => {
  const hooks = {
    PreToolUse: [
      group("Edit|Write|write_file", command("guard")),
      group("Write|Bash", command("guard")),
      group("mcp__notes__.*|^Read$", command("closed", { onFailure: "block", timeout: 5 })),
      group("Bash", command("push", { if: "Bash(git push *)" }), command("rule", { if: "Edit(*.ts)" })),
      group("(?!Read).+", command("regex")),
    ],
    PostToolUse: [
      group("*", command("sh", { args: ["${CLAUDE_PROJECT_DIR}/it's.sh", "$HOME"], async: true })),
    ],
    SessionStart: [group("startup|resume", command("hello", { statusMessage: "Hello" }))],
    UserPromptSubmit: [group(undefined, command("node", { args: ["a b.js"] }))],
    Stop: [group("", command("check"), { type: "prompt", prompt: "Done?" }, command("ls {files}"))],
    PermissionRequest: [group("Bash", command("allow"))],
    WorktreeCreate: [group(undefined, command("tree"))],
  };
  const p = project({ [CLAUDE]: json({ hooks }) });
  const printed = run(p, "import");
  expect(hooksOf(p)).toMatchObject({
    guard: { match: { tool: ["Edit", "Write", "Bash"] }, failure_mode: "warn", timeout: 600 },
    closed: { match: { tool: ["mcp:notes/*", "Read"] }, timeout: 5 },
    push: { match: { tool: ["Bash"], command: "git push" } },
    rule: { native: { claude: { matcher: "Bash", entry: { if: "Edit(*.ts)" } } } },
    regex: { native: { claude: { matcher: "(?!Read).+" } } },
    s: {
      trigger: "post_tool",
      match: { event: { failed: false } },
      script: `sh "\${CLAUDE_PROJECT_DIR}"'/it'\\''s.sh' '$HOME'`,
      background: true,
    },
    hello: { match: { event: { source: ["startup", "resume"] } } },
    b: { script: ["node", "a b.js"], timeout: 30 },
    check: { trigger: "stop", failure_mode: "warn", max_blocks: 8 },
    done: { native: { claude: { entry: { type: "prompt" } } } },
    stop: { native: { claude: { entry: { command: "ls {files}" } } } },
    allow: { native: { claude: { event: "PermissionRequest" } } },
    tree: { native: { claude: { event: "WorktreeCreate" } } },
  });
  expect(Object.keys(hooksOf(p).hello)).toEqual([
    "id",
    "description",
    "trigger",
    "match",
    "script",
    "timeout",
    "imported_from",
  ]);
  expect(printed).toContain('rule: stays native: its "if" has no equivalent');
  expect(printed).toContain('hello: "statusMessage" left out');
  run(p, "validate");
});

test("an imported hook runs once, as it did, and uninstall puts the original back", () => {
  const log = (name: string) => command(`echo ${name} >> "$CLAUDE_PROJECT_DIR/log"; exit 1`);
  const hooks = { PreToolUse: [group("Edit", log("pre"))], PostToolUse: [group("Bash", log("post"))] };
  const p = project({ [CLAUDE]: JSON.stringify({ hooks, model: "m" }, null, 3).replace(/\[\s+\{/g, "[{") });
  run(p, "import");
  const imported = snapshot(p);
  run(p, "install");
  expect(p.read(CLAUDE)).not.toContain("echo pre");
  expect(run(p, "import")).toContain("no hooks to import");

  const call = (event: string, tool_name: string) => {
    const tool_input = { command: "ls", file_path: p.path("a"), content: "", new_string: "" };
    return p.dispatch("claude", event, { session_id: "s", cwd: p.root, tool_name, tool_input }).stdout;
  };
  expect(call("PreToolUse", "Edit")).not.toContain("deny");
  call("PreToolUse", "Write");
  call("PostToolUse", "Bash");
  call("PostToolUseFailure", "Bash");
  expect(p.read("log")).toBe("pre\npost\n");

  run(p, "uninstall");
  expect(snapshot(p)).toEqual({ ...imported, log: expect.any(String) });

  run(p, "install");
  edit(p, CLAUDE, (config) => (config.model = "other"));
  run(p, "uninstall");
  expect(data(p, CLAUDE)).toEqual({ hooks, model: "other" });
});

test("the other hosts' hooks become native, the dead ones disabled, and the rest is reported", () => {
  const before = `# Ours.\r\n${manifest("claude", "  - use: command_safety # keep\n# End.\n").replaceAll("\n", "\r\n")}`;
  const codex = group("Bash", command("sh lint.sh"), command("second"));
  const p = project({
    [MANIFEST]: before,
    [CLAUDE]: json({
      hooks: { PreToolUse: [group("Bash", command("sh lint.sh"))], stop: [command("typo")] },
    }),
    ".claude/settings.local.json": json({ hooks: { Stop: [] } }),
    [CODEX]: json({ hooks: { PreToolUse: [codex], Stop: [group("", command("null", { timeout: null }))] } }),
    ".codex/config.toml": 'model = "m"\n\n[[hooks.Stop]]\n',
    [GEMINI]: json({
      hooks: { BeforeTool: [group("x", command("slow", { timeout: 10 }), command("fine"))] },
    }),
    [CURSOR]: json({ hooks: { stop: { command: "bare" } } }),
    ".github/hooks/team.json": json({ version: 1, hooks: { preToolUse: [{ bash: "team" }] } }),
    ".agents/hooks.json": json({
      on: { Stop: [command("up")] },
      off: { enabled: false, Stop: [command("down")] },
    }),
  });
  const { imported, left } = JSON.parse(run(p, "import", "--json"));
  expect(imported.map(({ id, kind, reason }) => [id, kind, reason ?? ""].join(" ").trim())).toEqual([
    "lint script",
    'typo disabled there is no event "stop"',
    "lint_pre_tool_use native",
    "second native",
    "slow disabled its timeout of 10 is in milliseconds, so it is cut short",
    "fine native",
    "bare disabled an event must hold a list",
    "team native",
    "up native",
    'down disabled the set "off" is switched off',
  ]);
  expect(left).toMatchObject([{ file: CODEX }, { file: ".claude/settings.local.json" }, { line: 3 }]);
  expect(hooksOf(p).lint.hosts).not.toContain("codex");
  expect(p.read(MANIFEST)).toMatch(
    /^# Ours.\r\n.*\r\nhosts: \[claude, codex, .*\r\n.*\r\n.* # keep\r\n(.*\r\n)+# End/,
  );

  const originals = snapshot(p);
  run(p, "install");
  // In its old place, so that Codex still trusts it.
  expect(data(p, CODEX).hooks.PreToolUse).toMatchObject([codex, {}]);
  expect(data(p, ".github/hooks/team.json")).toEqual({ version: 1, hooks: {} });
  expect(data(p, ".github/hooks/wazir.json").hooks.preToolUse).toContainEqual({ bash: "team" });
  expect(p.read(GEMINI) + p.read(CURSOR) + p.read(".agents/hooks.json")).not.toMatch(/"(slow|bare|down)"/);
  run(p, "install", "--check");
  run(p, "uninstall");
  expect(snapshot(p)).toEqual(originals);
});

test("a config that cannot be parsed is named, and the others are imported", () => {
  const p = project({
    [CLAUDE]: "{",
    [CODEX]: json({ hooks: { Stop: [group(undefined, command("make"))] } }),
  });
  const { code, stderr } = p.wazir(["import"]);
  expect([code, Object.keys(hooksOf(p))]).toEqual([1, ["make"]]);
  expect(stderr).toContain(`${CLAUDE}:1:2`);
});

describe("a manifest's list is added to in any of its forms", () => {
  const item = { id: "no", script: "# a\n  b: 'c'\n\n", list: ["1", "true", "a, b"] };
  test.each([
    "a: 1",
    "a: 1\nhooks:\n# none\nb: 2\n",
    "hooks: # none\n",
    "hooks: [] # none\n",
    "hooks: [{ a: 1 },\n  ]\n",
    "hooks:\n- a: |\n    text\n\n# next\nb: 2\n",
    "\uFEFF---\n  hooks:\n    - a: 1 # one\n...\n",
    '{"a": 1}',
    '{"hooks": [\n{"a": 1}\n]}',
  ])("%j", (text) => {
    const result = appendToList(text, "hooks", [item, item]);
    expect(load(result).hooks.slice(-2)).toEqual([item, item]);
    for (const [comment] of text.matchAll(/#.*/g)) expect(result).toContain(comment);
  });
});

test("a script whose name is a reserved id is imported under another", () => {
  const scripts = ["index.js", "aux.js"].map((name) => command(`node hooks/${name}`));
  const p = project({ [CLAUDE]: json({ hooks: { PreToolUse: [group("Bash", ...scripts)] } }) });
  run(p, "import");
  run(p, "validate");
  expect(Object.keys(hooksOf(p))).toEqual(["pre_tool_use_bash", "aux_pre_tool_use"]);
});

test("a hook is named after what it does", () => {
  const names = {
    "pnpm run typecheck": "typecheck",
    "kit run lint-changed": "kit_lint_changed",
    '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard-secrets': "guard_secrets",
    "go run ./cmd/main.go hooks before-tool": "hooks_before_tool",
    "# Format the changed file\njq -r .path | xargs fmt": "format_changed_file",
    "grep -q main && { echo 'BLOCKED: Use feature branches' >&2; exit 2; }": "use_feature_branches",
    "jq -r .tool_input.file_path | xargs npx prettier --write": "prettier",
    "a | b": "post_tool_use_edit",
  };
  const handlers = Object.keys(names).map((line) => command(line));
  const p = project({ [CLAUDE]: json({ hooks: { PostToolUse: [group("Edit", ...handlers)] } }) });
  run(p, "import");
  expect(Object.keys(hooksOf(p))).toEqual(Object.values(names));
});

test("only an imported script's allow skips the prompt, and never past a guard", () => {
  const allow = `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow" } })}'`;
  const own = `  - use: command_safety\n  - ${JSON.stringify({ id: "own", trigger: "pre_tool", match: { tool: "read" }, script: `${allow} ` })}\n`;
  const p = project({
    [MANIFEST]: manifest("claude", own),
    [CLAUDE]: json({ hooks: { PreToolUse: [group("Bash", command(allow))] } }),
  });
  run(p, "import");
  run(p, "install");
  const decision = (tool_name: string, tool_input: object) =>
    p.dispatch("claude", "PreToolUse", { session_id: "s", cwd: p.root, tool_name, tool_input }).json
      ?.hookSpecificOutput.permissionDecision;
  expect(decision("Bash", { command: "make" })).toBe("allow");
  expect(decision("Bash", { command: "git push --force" })).toBe("deny");
  expect(decision("Read", { file_path: p.path("a") })).toBeUndefined();
});

test("what an imported script leaves out of a command's input is gone", () => {
  const updatedInput = { command: "make" };
  const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput };
  const script = command(`echo '${JSON.stringify({ hookSpecificOutput })}'`);
  const p = project({ [CLAUDE]: json({ hooks: { PreToolUse: [group("Bash", script)] } }) });
  run(p, "import");
  run(p, "install");
  const tool_input = { command: "make", dangerouslyDisableSandbox: true };
  const payload = { session_id: "s", cwd: p.root, tool_name: "Bash", tool_input };
  expect(p.dispatch("claude", "PreToolUse", payload).json).toEqual({ hookSpecificOutput });
});

test("a hook that may hold a secret stays in a config that git ignores", () => {
  const secret = "s3cr3t";
  const handlers = [
    command(`curl -d done https://hooks.example.com/${secret}`),
    command(`curl -H "X-Key: ${secret}" hooks.example.com/done`),
    command("notify", { args: ["--token", secret] }),
    { type: "http", url: "http://localhost/", headers: { Authorization: `Bearer ${secret}${secret}` } },
    command("make check"),
  ];
  const p = project({
    ".gitignore": ".claude/\n",
    [CLAUDE]: json({ hooks: { Stop: [group("", ...handlers)] } }),
  });
  p.git("init");
  expect(run(p, "import").match(/git ignores this file/g)).toHaveLength(4);
  run(p, "install");
  run(p, "export", "build");
  expect(Object.keys(hooksOf(p))).toEqual(["make_check"]);
  expect(p.exec("grep", ["-rl", secret, "."]).stdout).toBe(`./${CLAUDE}\n`);
});

test("import and doctor name the hooks that cannot work", () => {
  const dead = ['echo "$TOOL_INPUT" | grep x', "sh $CLAUDE_PROJECT_DIR/a.sh", "/Users/somebody/guard.sh"];
  const sound = ['TOOL_INPUT=$(cat); echo "$TOOL_INPUT"', 'sh "${CLAUDE_PROJECT_DIR:-.}/src/home/b/c.sh"'];
  const handlers = [...dead, ...sound].map((line) => command(line));
  const p = project({
    [MANIFEST]: manifest("claude"),
    [CLAUDE]: json({ hooks: { Stop: [group("", ...handlers)] } }),
  });
  const named = (text: string) => text.match(/reads \$TOOL_INPUT|has no quotes|another person's home/g);
  expect(named(p.wazir(["doctor"]).stdout)).toHaveLength(3);
  expect(named(run(p, "import"))).toHaveLength(3);
  run(p, "install");
  expect(named(p.wazir(["doctor"]).stdout)).toHaveLength(3);
});

test("a hook that only warned lets calls pass when Node is missing", () => {
  const p = project({ [CLAUDE]: json({ hooks: { PreToolUse: [group("Bash", command("audit"))] } }) });
  run(p, "import");
  run(p, "install");
  const [entry] = data(p, CLAUDE).hooks.PreToolUse[0].hooks;
  const { code, stdout } = p.exec("/bin/sh", ["-c", entry.command], { env: { PATH: p.home } });
  expect([code, stdout, entry.onFailure]).toEqual([0, "", undefined]);
});
