import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { project, WAZIR } from "../support/project.ts";

function scheduled(...hooks: object[]) {
  const list = hooks.map((hook) => ({ trigger: "schedule", ...hook }));
  const p = project({
    "wazir.manifest.yaml": JSON.stringify({ manifest_version: 1, hosts: ["claude"], hooks: list }),
  });
  const statuses = () => JSON.parse(p.wazir(["tick", "--json"]).stdout).hooks.map(({ status }) => status);
  return { ...p, statuses };
}

test("runs what is due, and is silent when nothing is", () => {
  const p = scheduled(
    { id: "daily", cooldown: "1d", run: "echo daily >> log" },
    { id: "often", cooldown: "1ms", run: "echo often >> log" },
    { id: "off", cooldown: "1ms", run: "echo off >> log", enabled: false },
  );
  expect(p.wazir(["tick"])).toMatchObject({ code: 0, stdout: "ran daily\nran often\n" });
  expect(p.statuses()).toEqual(["not_due", "ran"]);
  p.wazir(["disable", "often"]);
  expect(p.wazir(["tick"])).toEqual({ code: 0, stdout: "", stderr: "" });
  expect(p.read("log")).toBe("daily\noften\noften\n");
});

test("a failure exits 1, stops no other hook, and waits for its next turn", () => {
  const p = scheduled(
    { id: "broken", cooldown: "1h", run: "echo no network; exit 3" },
    { id: "quiet", cooldown: "1ms", run: "false", failure_mode: "capture" },
    { id: "fine", cooldown: "1h", run: "touch done" },
  );
  expect(p.wazir(["tick"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/"broken" failed[^]*no network/),
  });
  expect(p.exists("done")).toBe(true);
  expect(p.wazir(["tick"]).code).toBe(0);
});

test("a hook that outlasts its interval is not started again, even in the background", async () => {
  const run = "echo start >> log; until [ -e go ]; do sleep 0.05; done";
  const p = scheduled({ id: "slow", cooldown: "1ms", run, background: true });
  const first = spawn(process.execPath, [WAZIR, "tick"], { cwd: p.root, env: p.env });
  await vi.waitFor(() => expect(p.exists("log")).toBe(true), 20_000);
  const meanwhile = p.statuses();
  p.write("go", "");
  await once(first, "exit");
  expect([meanwhile, p.statuses()]).toEqual([["running"], ["ran"]]);
  expect(p.read("log")).toBe("start\nstart\n");
});

test("nor is a command that has outlived its tick", async () => {
  const run = "echo start >> log; while [ ! -e go ] && [ -e log ]; do sleep 0.05; done";
  const p = scheduled({ id: "slow", cooldown: "1ms", run });
  const first = spawn(process.execPath, [WAZIR, "tick"], { cwd: p.root, env: p.env });
  await vi.waitFor(() => expect(p.exists("log")).toBe(true), 20_000);
  first.kill("SIGKILL");
  await once(first, "exit");
  expect(p.statuses()).toEqual(["running"]);
  p.write("go", "");
  await vi.waitFor(() => expect(p.statuses()).toEqual(["ran"]), { timeout: 20_000, interval: 300 });
});
