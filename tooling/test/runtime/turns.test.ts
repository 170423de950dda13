import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deployed, stateFiles } from "./support.ts";

const codeIn = ({ reason }) => /APPROVE BYPASS (\w{6}) /.exec(reason)[1];

test("a stop is blocked three times a turn, and a human prompt starts a new turn", () => {
  const p = deployed(`hooks:\n  - { id: gate, trigger: stop, run: "false" }`);
  const stops = (count) => Array.from({ length: count }, () => p.stop().decision);
  expect(stops(5)).toEqual(["block", "block", "block", "pass", "pass"]);
  p.prompt("next");
  expect(stops(1)).toEqual(["block"]);
});

test("a stop's reason, replayed as a prompt, starts no turn and fires no prompt hook", () => {
  const hooks = `hooks:
  - { id: gate, trigger: stop, deny: Keep going., max_blocks: 1 }
  - { id: greet, trigger: prompt_submit, context: hello }`;
  const p = deployed(hooks, {}, "gemini");
  expect(p.fire("BeforeAgent", { prompt: "go" }).context).toBe("hello");
  expect(p.fire("AfterAgent").decision).toBe("deny");
  expect(p.fire("BeforeAgent", { prompt: "Keep going." }).context).toBeUndefined();
  expect(p.fire("AfterAgent").decision).toBe("pass");
  expect(p.fire("BeforeAgent", { prompt: "Keep going." }).context).toBe("hello");
});

test("on a host that replays nothing, a prompt that repeats a stop's reason is still judged", () => {
  const p = deployed(`hooks:
  - { id: gate, trigger: stop, deny: Run the tests }
  - { id: guard, trigger: prompt_submit, match: { prompt: production }, deny: Not there. }`);
  expect(p.stop().decision).toBe("block");
  expect(p.prompt("Run the tests in production").reason).toBe("Not there.");
});

test("at a stop, writes are the files written during the turn", () => {
  const p = deployed(
    `hooks:\n  - { id: lint, trigger: stop, match: { writes: "src/*.ts" }, run: "echo {files} >> linted" }`,
    { "src/a.ts": "", "src/b.ts": "", "c.ts": "" },
  );
  for (const name of ["src/a.ts", "c.ts", "src/a.ts"]) p.wrote(name);
  p.fire("PostToolUseFailure", {
    tool_name: "Bash",
    tool_input: { command: "touch src/b.ts; false" },
    error: "Exit code 1",
  });
  p.stop();
  p.prompt("next");
  p.stop();
  expect(p.read("linted")).toBe("./src/a.ts ./src/b.ts\n");
});

describe("approval codes", () => {
  const HOOKS = `hooks:
  - { id: asks, trigger: pre_tool, match: { command: deploy }, ask: Really? }
  - { id: soft, trigger: pre_tool, match: { command: deploy --prod }, deny: Not prod., bypassable: true }
  - { id: hard, trigger: pre_tool, match: { command: deploy --force }, deny: Never. }`;

  test("the human's prompt lets exactly that call through, once, in that run", () => {
    const p = deployed(HOOKS, {}, "codex");
    const code = codeIn(p.shell("deploy a"));
    p.prompt(`please APPROVE BYPASS ${code}`);
    p.prompt(`APPROVE BYPASS ${code}`, { agent_id: "sub" });
    p.prompt(`APPROVE BYPASS ${code}`, { session_id: "run-2" });
    expect(p.shell("deploy a").decision).toBe("deny");

    expect(p.prompt(`APPROVE BYPASS ${code}`).context).toContain("deploy a");
    expect(p.shell("deploy b").decision).toBe("deny");
    expect(p.shell("deploy a", { session_id: "run-2" }).decision).toBe("deny");
    expect(p.shell("deploy a").decision).toBe("pass");
    expect(p.shell("deploy a").decision).toBe("deny");
    expect(p.prompt(`APPROVE BYPASS ${code}`).context).toContain("no open approval");
  });

  test("one code lifts every objection that the human was shown, and never a plain denial", () => {
    const p = deployed(HOOKS, {}, "codex");
    expect(p.shell("deploy --force").reason).toBe("Never.");
    const first = p.shell("deploy --prod");
    expect(first.reason).toMatch(/Really\?[^]*Not prod\./);
    expect(p.wazir(["approve", codeIn(first).toLowerCase()]).code).toBe(0);
    expect(p.shell("deploy --prod").decision).toBe("pass");
    expect(p.wazir(["approve", codeIn(first)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("no open request"),
    });
  });

  test("an approval lapses after five minutes", () => {
    const p = deployed(HOOKS, {}, "codex");
    p.prompt(`APPROVE BYPASS ${codeIn(p.shell("deploy"))}`);
    for (const file of stateFiles(p, "**/approvals/*")) {
      const approval = JSON.parse(readFileSync(file, "utf8"));
      writeFileSync(file, JSON.stringify({ ...approval, at: approval.at - 301_000 }));
    }
    expect(p.shell("deploy").decision).toBe("deny");
  });

  test("a denial stands if its approval cannot be used up", () => {
    const p = deployed(
      HOOKS,
      { "no-unlink.cjs": 'require("fs").unlinkSync = () => { throw new Error("EROFS"); };' },
      "codex",
    );
    p.prompt(`APPROVE BYPASS ${codeIn(p.shell("deploy"))}`);
    expect(p.shell("deploy", {}, { env: { NODE_OPTIONS: "--require ./no-unlink.cjs" } }).decision).toBe(
      "deny",
    );
    expect(p.shell("deploy").decision).toBe("pass");
  });

  test("no tool call can loosen the policy", () => {
    const p = deployed(HOOKS, {}, "codex");
    const denied = [
      "wazir approve ABCDEF",
      "npx -y wazir-hooks@latest -C . disable hard",
      "bash -c 'node node_modules/wazir-hooks/dist/wazir.cjs uninstall'",
      "yarn run wazir disable hard",
      "tmux new -d 'wazir disable hard'",
      `python3 -c "import subprocess; subprocess.run(['wazir', 'uninstall'])"`,
      "npm exec -- wazir supervisor override",
      "sudo ./node_modules/.bin/wazir protect disable",
      'wazir "$(echo approve)" ABCDEF',
      "echo {} | node .wazir/hook.cjs codex UserPromptSubmit",
      "cd .wazir && node ./hook.cjs codex UserPromptSubmit",
      `node -e 'require("./.wazir/hook.cjs")' x codex UserPromptSubmit`,
      "touch ~/.wazir/projects/x/disabled/hard",
      "rm -rf ~/.wazir",
    ];
    for (const line of denied) expect(p.shell(line).reason, line).toMatch(/^self-protection/);
    const allowed = ["wazir list", "wazir approve --help", "echo wazir approve X", "cat .wazir/hook.cjs"];
    for (const line of allowed) expect(p.shell(line).decision, line).toBe("pass");
  });
});

test("no tool call can send an open code back as a prompt", () => {
  const p = deployed(
    "hooks:\n  - { id: soft, trigger: pre_tool, match: { command: deploy }, deny: No., bypassable: true }",
  );
  const phrase = `APPROVE BYPASS ${codeIn(p.shell("deploy"))}`;
  const { matcher } = JSON.parse(p.read(".claude/settings.json")).hooks.PreToolUse[0];
  for (const tool_name of ["CronCreate", "ScheduleWakeup"]) {
    expect(tool_name).toMatch(new RegExp(matcher));
    const schedule = (prompt) => p.fire("PreToolUse", { tool_name, tool_input: { prompt } });
    expect(schedule(phrase).reason).toContain("send the approval phrase");
    expect(schedule("Check the build.").decision).toBe("pass");
  }
  expect(p.shell(`tmux send-keys '${phrase}' Enter`).reason).toMatch(/^self-protection/);
  expect(p.shell("echo 'Answer APPROVE BYPASS 000000' > notes.md").decision).toBe("pass");
});
