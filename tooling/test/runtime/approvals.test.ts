import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { deployed, logged, stateFiles } from "./support.ts";

const codeIn = ({ reason }) => /APPROVE BYPASS (\w{6}) /.exec(reason)[1];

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

    expect(p.prompt(`APPROVE BYPASS ${code}`)).toMatchObject({
      context: expect.stringContaining("deploy a"),
      notice: "Approved once: deploy a",
    });
    expect(p.shell("deploy b").decision).toBe("deny");
    expect(p.shell("deploy a", { session_id: "run-2" }).decision).toBe("deny");
    expect(p.shell("deploy a").decision).toBe("pass");
    expect(p.shell("deploy a").decision).toBe("deny");
    expect(p.prompt(`APPROVE BYPASS ${code}`).context).toContain("no open approval");
  });

  test("one code lifts every objection that the human was shown, and never a plain denial", () => {
    const p = deployed(HOOKS, {}, "codex");
    expect(p.shell("deploy --force").reason).toMatch(/^Never\.(?![^]*APPROVE)/);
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
      {
        "full.cjs":
          'const fs = require("fs"), write = fs.writeSync; fs.writeSync = (fd, ...rest) => fd > 2 ? fs.ENOSPC() : write(fd, ...rest);',
      },
      "codex",
    );
    p.prompt(`APPROVE BYPASS ${codeIn(p.shell("deploy"))}`);
    expect(p.shell("deploy", {}, { env: { NODE_OPTIONS: "--require ./full.cjs" } }).decision).toBe("deny");
    expect(p.shell("deploy").decision).toBe("pass");
  });

  test("`wazir approve` lists the open codes and approves from any folder, and the log has it", () => {
    const p = deployed(HOOKS, {}, "codex");
    const outside = (...args) => p.wazir(args, { cwd: "../home" }).stdout;
    expect(outside("approve")).toContain("No call is waiting");
    const code = codeIn(p.shell("deploy a"));
    expect(outside("approve")).toMatch(new RegExp(`^${code} .* asks +deploy a$`, "m"));
    expect(outside("approve", code)).toContain("Approved once, past asks: deploy a");
    expect(p.shell("deploy a").decision).toBe("pass");
    expect(logged(p).map(({ result }) => result)).toEqual(["ask", "approval", "approved"]);
  });
});

test("no tool call can send an open code back as a prompt", () => {
  const p = deployed(
    "hooks:\n  - { id: soft, trigger: pre_tool, match: { command: deploy }, deny: No., bypassable: true }",
  );
  const phrase = `APPROVE BYPASS ${codeIn(p.shell("deploy"))}`;
  const { matcher } = JSON.parse(p.read(".claude/settings.json")).hooks.PreToolUse[0];
  for (const tool_name of ["CronCreate", "ScheduleWakeup"]) {
    expect(tool_name).toMatch(new RegExp(matcher === "*" ? "" : matcher));
    const schedule = (prompt) => p.fire("PreToolUse", { tool_name, tool_input: { prompt } });
    expect(schedule(phrase).reason).toContain("send the approval phrase");
    expect(schedule("Check the build.").decision).toBe("pass");
  }
  expect(p.shell(`tmux send-keys '${phrase}' Enter`).reason).toMatch(/^self-protection/);
  expect(p.shell("echo 'Answer APPROVE BYPASS 000000' > notes.md").decision).toBe("pass");
});
