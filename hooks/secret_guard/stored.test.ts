import { lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DRAFT_MARK } from "../../tooling/src/util/draft.ts";
import { testOutput, withHooks } from "../../tooling/test/support/memory.ts";

// Every value is made up, and has no form that redaction knows. Each holds "Zq7", so that a part of one shows too.
const VALUE = "Zq7xMadeUp9Kd2Zq7";
const PHRASE = 'Zq7 made "up" Zq7';
const PIN = 84736251;
const FILES = {
  ".env": `PORT=3000\nACME_SECRET=${VALUE}\nDOOR_PASS='${PHRASE}'\nPIN_SECRET=${PIN}\n`,
  ".gitignore": ".env\n",
};

type Project = ReturnType<typeof withHooks>;

/** The files of the whole state folder that hold a value, in their name or their bytes. */
function leaks({ home }: Project): string[] {
  const state = join(home, ".wazir");
  return readdirSync(state, { recursive: true, encoding: "utf8" }).filter((name) => {
    // A job that has logged its end may still be saving its compiled code.
    if (name.startsWith("cache") && name.includes(DRAFT_MARK)) return false;
    const text = lstatSync(join(state, name)).isFile() ? readFileSync(join(state, name), "latin1") : "";
    return new RegExp(`zq7x|zq7 | zq7|d2zq7|${PIN}`, "i").test(name + text);
  });
}

function commitAll(p: Project): void {
  p.git("init");
  p.git("add", ".");
  p.git("commit", "-m", "Start");
}

test("no value that the agent or the user types is stored, by any hook and at any event", () => {
  const rule = {
    id: "no-deploy",
    trigger: "pre_tool",
    match: { command: "deploy" },
    deny: "No.",
    bypassable: true,
  };
  const others = ["scope_guard", "supervisor", "loop_cap_guard", "agent_graph", "auto_checkpoint"];
  const keepers = [
    "pre_tool_capture_route",
    "post_tool_capture",
    "pre_compact_summary",
    "stop_handoff_harvest",
  ];
  const p = withHooks([rule, "command_safety", ...others, ...keepers, "secret_guard"], ["claude"], FILES);
  commitAll(p);
  p.send("SessionStart", { source: "startup" });
  p.send("UserPromptSubmit", { prompt: `Use ${VALUE} only. Do not change ${PHRASE}. Keep \`${VALUE}\`.` });

  const calls = [
    p.bash(`curl -H 'X-Thing: ${VALUE}' localhost`),
    p.bash(`./${VALUE} ${VALUE}`),
    p.bash(`./open '${PHRASE}'`),
    { tool_name: "Write", tool_input: { file_path: p.path("a.js"), content: `go("${VALUE}");` } },
    { tool_name: "mcp__shop__order", tool_input: { a: [{ b: PHRASE }], [VALUE]: 1, pin: PIN } },
    { tool_name: "Agent", tool_input: { subagent_type: "x", description: VALUE, prompt: `Try ${VALUE}` } },
  ];
  for (const call of calls) {
    expect(p.send("PreToolUse", call).stdout).not.toContain('"deny"');
    p.send("PostToolUse", { ...call, tool_response: { stdout: testOutput(900, { 5: `FAIL ${VALUE}` }) } });
  }
  p.send("SubagentStart", { agent_id: "a1", agent_type: "x" });
  p.send("SubagentStop", { agent_id: "a1", agent_type: "x", last_assistant_message: `Tried ${VALUE}.` });
  for (let i = 0; i < 3; i++) p.failed(`make ${VALUE}`, `no rule for ${VALUE}`);
  expect(p.send("PreToolUse", p.bash(`deploy ${VALUE}`)).stdout).toContain("approve");
  expect(p.send("PreToolUse", p.bash(`rm -rf / ${VALUE}`)).stdout).toContain('"deny"');
  p.write("a.js", "go();");
  p.send("PreCompact", { trigger: "auto" });
  p.send("Stop", { last_assistant_message: `I used ${VALUE}.` });

  expect(leaks(p)).toEqual([]);
  expect(p.runFile("events.ndjson")).toContain("curl -H 'X-Thing: [redacted]' localhost");
  expect(p.runFile("summary.md")).toContain("make [redacted]");
  expect(readdirSync(join(p.runDir(), "captures")).join()).toContain("redacted");
  expect(readdirSync(join(p.runDir(), "../../approvals"))).toHaveLength(1);
});

test("a long text is not cut in the middle of a value", () => {
  const p = withHooks(["command_safety", "secret_guard"], ["claude"], FILES);
  for (let length = 170; length < 190; length += 3) {
    p.send("PreToolUse", p.bash(`rm -rf / ${"a".repeat(length)} '${PHRASE}' ${"b ".repeat(300)}`));
  }
  expect(p.entries("decision")[0].what).toContain("left out");
  expect(leaks(p)).toEqual([]);
});

test("a consult is sent no value, whichever file the options name as secret", async () => {
  const supervisor = { use: "supervisor", with: { command: "cat > ~/evidence" } };
  const guard = { use: "secret_guard", id: "secrets", with: { paths: ["deep/live.ini"] } };
  const p = withHooks([supervisor, guard], ["claude"], { "deep/live.ini": `pass=${VALUE}\n`, "a.js": "" });
  commitAll(p);
  p.send("SessionStart", { source: "startup" });
  p.send("UserPromptSubmit", { prompt: `Use ${VALUE}.` });
  p.write("a.js", `go("${VALUE}");\n`);
  p.ran("node make.js");
  p.send("Stop", { last_assistant_message: `I used ${VALUE}.` });
  await p.jobsEnded(1);
  expect(p.read("../home/evidence")).toMatch(/Use \[redacted][^]*I used \[redacted][^]*go\("\[redacted]"\)/);
  expect(leaks(p)).toEqual([]);
});

test("what a git gate prints is stored without a value", () => {
  const gate = { id: "check", trigger: "pre_commit", run: "sh check.sh" };
  const p = withHooks([gate, "secret_guard"], ["claude"], FILES);
  p.write("check.sh", `. '${p.path(".env")}'; echo "cannot use $ACME_SECRET"; exit 1`);
  commitAll(p);
  expect(p.wazir(["install"]).code).toBe(0);
  expect(p.git("commit", "--allow-empty", "-m", "Next").code).toBe(1);
  expect(p.runFile("events.ndjson", "git")).toContain("cannot use [redacted]");
  expect(leaks(p)).toEqual([]);
});

test("nor is a value stored from a background command, or by a terminal command", async () => {
  const check = {
    id: "check",
    trigger: "stop",
    background: true,
    run: '. ./.env; echo "no $ACME_SECRET"; exit 1',
  };
  const p = withHooks([check, "post_tool_capture", "secret_guard"], ["claude"], FILES);
  p.send("Stop");
  await p.jobsEnded(1);
  expect(p.runFile("events.ndjson")).toContain("no [redacted]");
  const stdin = testOutput(900, { 5: `FAIL ${VALUE}` });
  expect(p.wazir(["capture", "output"], { stdin }).code).toBe(0);
  rmSync(p.path("wazir.manifest.yaml"));
  expect(p.wazir(["capture", "output"], { stdin }).code).toBe(0);
  expect(leaks(p)).toEqual([]);
});

test("a value that is also a folder's name leaves the paths that hooks go by as they are", () => {
  const check = { id: "check", trigger: "stop", match: { writes: "acme_shop7/**" }, deny: "Check it." };
  const files = { ".env": "DB_PASS=acme_shop7\n", "acme_shop7/a.js": "" };
  const p = withHooks([check, "secret_guard"], ["claude"], files);
  p.send("PostToolUse", { tool_name: "Write", tool_input: { file_path: p.path("acme_shop7/a.js") } });
  expect(p.send("Stop").stdout).toContain("Check it.");
});

test("replay finds no change in a call whose value is hidden, and is unsure where the value decided", () => {
  const rule = { id: "live", trigger: "pre_tool", match: { command: "deploy *Kd2*" }, deny: "No." };
  const p = withHooks([rule, "command_safety", "secret_guard"], ["claude"], FILES);
  for (const line of [`./send ${VALUE}`, `echo ${VALUE} > a.txt`, `rm -rf / ${VALUE}`, `deploy ${VALUE}`]) {
    p.send("PreToolUse", p.bash(line));
  }
  expect(JSON.parse(p.wazir(["replay", "--json"]).stdout)).toMatchObject({
    calls: 4,
    changes: [],
    unsure: 1,
  });
});
