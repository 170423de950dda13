import { expect, test } from "vitest";
import { withHooks } from "../../tooling/test/support/memory.ts";

const task = (id: string, prompt: string, subagent_type = "reviewer") => ({
  tool_name: "Agent",
  tool_use_id: id,
  tool_input: { prompt, subagent_type },
});
const agent = (agent_id: string, agent_type = "reviewer") => ({ agent_id, agent_type });

test("draws subagents under their parents, each with its task and last five calls", () => {
  const refusal = {
    id: "no",
    trigger: "pre_tool",
    match: { event: { "input.prompt": "Refused" } },
    deny: "No.",
  };
  const p = withHooks([refusal, "agent_graph"]);
  const answers = [
    p.send("PreToolUse", task("t1", "Review a")),
    p.send("PreToolUse", task("t2", "Review b")),
    p.send("SubagentStart", agent("b")),
    p.send("SubagentStart", agent("a")),
    p.send("PreToolUse", { ...task("t3", "Look it up", "scout"), ...agent("a") }),
    p.send("SubagentStart", agent("c", "scout")),
    ...[1, 2, 3, 4, 5, 6].map((step) => p.ran(`step ${step}`, "", agent("b"))),
    p.send("SubagentStop", agent("b")),
    p.send("PostToolUse", { ...task("t2", "Review b"), tool_response: { agentId: "b" } }),
  ];
  expect(answers.filter(({ stdout }) => stdout)).toEqual([]);
  p.send("PreToolUse", task("t4", "Refused"));

  expect(p.wazir(["graph"]).stdout.replace(/[\d.]+s\)/, "1s)")).toMatchInlineSnapshot(`
    "run s1
    │  · Agent Review b
    ├─ subagent reviewer b (done, 1s): Review b
    │     · Bash step 2
    │     · Bash step 3
    │     · Bash step 4
    │     · Bash step 5
    │     · Bash step 6
    └─ subagent reviewer a (running): Review a
       └─ subagent scout c (running): Look it up
    "
  `);
  expect(JSON.parse(p.wazir(["graph", "--json"]).stdout).children[1].children).toMatchObject([
    { kind: "subagent", id: "c", parent: "a", task: "Look it up", status: "running" },
  ]);
});

test("shows background jobs, and subagents on a host that has no events for them", async () => {
  const job = { id: "reindex", trigger: "stop", run: "exit 3", background: true };
  const p = withHooks(["agent_graph", job], ["claude", "gemini"]);
  const call = {
    session_id: "s1",
    tool_name: "invoke_agent",
    tool_input: { agent_name: "scout", prompt: "Find it" },
  };
  p.dispatch("gemini", "BeforeTool", call);
  p.dispatch("gemini", "AfterTool", { ...call, tool_response: { llmContent: "Found." } });
  p.ran("", "", { tool_input: { command: "npm run dev", run_in_background: true } });
  p.send("Stop");
  await p.jobsEnded(1);

  expect(JSON.parse(p.wazir(["graph", "--json"]).stdout).children).toMatchObject([
    { kind: "subagent", role: "scout", task: "Find it", status: "done" },
    { kind: "job", task: "npm run dev", status: "started" },
    { kind: "job", role: "reindex", status: "failed" },
  ]);
});

test("without state it holds nothing back", () => {
  const p = withHooks(["agent_graph"]);
  expect(p.send("SubagentStop", agent("a"), p.withoutState())).toMatchObject({ code: 0, stdout: "" });
});
