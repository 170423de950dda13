import { expect, test } from "vitest";
import { withHooks } from "../../tooling/test/support/memory.ts";
import { inProcess } from "../../tooling/test/support/quality.ts";
import hook from "./hook.ts";

const agent = { id: "a1", type: "reviewer" };
const report = (message: string) => ({ trigger: "subagent_stop", event: { agent, message } });
const gate = (options?: object) => inProcess("subagent_stop_gate", hook, {}, options);

test.each([
  "All tests pass.",
  "Updated the parser to handle tabs, and all 14 tests passed.",
  "I ran `npm test` and everything is green.",
  "- **Tests:** 31 passed",
  "Ran the full test suite, no regressions.",
  "The tests are passing now ✅",
  "All unit tests pass without errors.",
  "`cargo test` passes cleanly.",
  "Verified that the existing tests still pass.",
  "BLOCKED",
  "Looked at the three modules.\n\n**Status:** BLOCKED",
  '{"status": "BLOCKED", "reason": ""}',
])("blocks %j", async (message) => expect((await gate().call(report(message))).decision).toBe("deny"));

test.each([
  "I could not run the tests here.",
  "The tests should pass now.",
  "The workflow deploys as soon as tests pass.",
  "Run `npm test` to check that the tests pass.",
  "The existing tests pass a mock clock to the scheduler.",
  "The test passes `null` as the second argument.",
  "According to the CI log, all tests passed on main.",
  "This test passes without the fix too.",
  "I ran grep over the tests and found three callers.",
  "This test passes even with the fix removed, so it proves little.",
  'The script prints "All tests passed" at its end.',
  "Plan:\n- [ ] Tests pass",
  "The helper in tests/pass.js is unused.",
  "BLOCKED: no credentials for the registry.",
  "The staging database refuses connections.\nStatus: BLOCKED",
  "Requests from that range are blocked.",
  "The states are READY, RUNNING and BLOCKED.",
  "Found it: the enum has a value `BLOCKED`",
])("passes %j", async (message) => expect((await gate().call(report(message))).decision).toBeUndefined());

test.each([
  ["cd web && npx vitest run 2>&1 | tail", agent, undefined],
  ["./ci.sh", agent, undefined],
  ["npm test", undefined, undefined],
  ["cat test/a.js | grep 'a|npm test' && git diff", agent, "deny"],
  ["npm test", { id: "another" }, "deny"],
])("after %j by %j, a claim gives %s", async (shell, by, decision) => {
  const p = gate();
  await p.call({ shell, event: { agent: by } });
  expect((await p.call(report("All tests pass."))).decision).toBe(decision);
});

test("the parent's call that started a subagent, recorded after that start, is no test run", async () => {
  const p = gate();
  await p.call({ trigger: "subagent_start", event: { agent } });
  await p.call({ shell: "", event: { tool: { name: "spawn_agent", kind: "agent" } } });
  expect((await p.call(report("All tests pass."))).decision).toBe("deny");
});

test.each([
  [{ require_json: true }, "Done.", "deny"],
  [{ require_json: true }, '```json\n{"ok": tru}\n```', "deny"],
  [{ require_json: true }, 'Use {braces}.\r\n```JSON\r\n{\r\n"ok": true\r\n}\r\n```\r\nBye {x}.', undefined],
  [{ require_json: ["reviewer"] }, "Done.", "deny"],
  [{ require_json: ["executor"] }, "Done.", undefined],
  [{ json_keys: ["status"] }, '{"ok": true}', "deny"],
  [{ json_keys: ["status"] }, 'Result: {"status": "done"}', undefined],
])("with %j, %j gives %s", async (options, message, decision) => {
  expect((await gate(options).call(report(message))).decision).toBe(decision);
});

test("blocks each subagent once, whatever its parent ran before, and only warns without state", () => {
  const p = withHooks(["subagent_stop_gate"]);
  const stop = (agent_id: string, env?: Record<string, string>) =>
    p.send("SubagentStop", { agent_id, agent_type: "a", last_assistant_message: "All tests pass." }, env)
      .json;
  p.ran("npm test");
  for (const agent_id of ["a1", "a2"]) p.send("SubagentStart", { agent_id, agent_type: "a" });
  p.ran("npm test", "", { agent_id: "a2", agent_type: "a" });

  expect(stop("a1").reason).toContain("no tool call of yours ran tests");
  expect(stop("a1")).toBeUndefined();
  expect(stop("a2")).toBeUndefined();
  expect(stop("a3", p.withoutState())).toEqual({ systemMessage: expect.stringContaining("failed") });
});
