import { expect, test } from "vitest";
import { project } from "../support/project.ts";
import { deployed, stateFiles } from "./support.ts";

const POLICY = `protected_paths: [input]
hooks:
  - id: no_publish
    trigger: pre_tool
    match: { command: npm publish }
    deny: "Push a tag.\\e[2J"
    examples:
      - { shell: "touch ran; npm publish", expect: deny }
      - { shell: "npm run publish", expect: pass }
  - { id: check, trigger: pre_tool, match: { command: make }, run: touch checked, cooldown: 1h }
  - { id: lint, trigger: stop, match: { writes: "*.ts" }, run: "echo {files}; false" }`;
const manifest = (hooks = POLICY) => ({
  "wazir.manifest.yaml": `manifest_version: 1\nhosts: [claude]\n${hooks}`,
});

test("run prints the guard's decision and exits with the hook's code", () => {
  const p = project(manifest());
  const run = (id, stdin) => p.wazir(["run", id], { stdin });
  expect(run("protected_path_write_guard", { target_path: "input/requirements.md" })).toMatchObject({
    code: 42,
    stdout: '{"guard_decision":{"allowed":false,"reason":"protected path: input/"}}\n',
  });
  expect(run("no_publish", { command: "ls" })).toMatchObject({
    code: 0,
    stdout: '{"guard_decision":{"allowed":true}}\n',
  });
  expect(run("no_publish", { tool_name: "Bash", tool_input: { command: "npm publish" } }).code).toBe(2);
  for (const unreadable of ["", "{", { path: "input/a" }, { target_path: 1 }]) {
    expect(run("protected_path_write_guard", unreadable).stdout).toContain("unreadable");
  }
  expect(run("no_publsh", "")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('did you mean "no_publish"'),
  });
});

test("run gives a stop hook the uncommitted files, however often it is called", () => {
  const p = project({ ...manifest(), "a.ts": "" });
  p.git("init", "-q");
  for (let i = 0; i < 4; i++) expect(p.wazir(["run", "lint"])).toMatchObject({ code: 2, stderr: "./a.ts\n" });
});

test("explain shows the call, each hook's part and the verdict, and changes nothing", () => {
  const p = project({ ...manifest(), "sub/.keep": "" });
  const { stdout } = p.wazir(["explain", "--shell", "make; cp a.md ../b.ts; npm publish"], { cwd: "sub" });
  expect(stdout).toMatch(/^reads +sub\/a.md\nwrites +b.ts$/m);
  expect(stdout).toMatch(/^lint +matches +it would run later, on stop$/m);
  expect(stdout).toContain("verdict: deny\nPush a tag.\\u001b[2J");

  const { hooks, verdict } = JSON.parse(p.wazir(["explain", "--json", "--shell", "make"]).stdout);
  expect(verdict).toEqual({ decision: "pass" });
  expect(hooks.slice(1, 3)).toEqual([
    { hook: "no_publish", matches: false, why: '`command` does not match "npm publish"' },
    { hook: "check", matches: true, why: "its command is not run here, and could still deny" },
  ]);
  expect([p.exists("checked"), stateFiles(p)]).toEqual([false, []]);
  expect(p.wazir(["explain"]).code).toBe(2);
});

test("test runs the examples but not their shell lines, and names the one that fails", () => {
  const p = project(manifest());
  expect(p.wazir(["test"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/ passed, 0 failed\n$/) });
  expect([p.exists("ran"), stateFiles(p)]).toEqual([false, []]);
  p.write("wazir.manifest.yaml", p.read("wazir.manifest.yaml").replace("expect: pass", "expect: deny"));
  const { code, stdout } = p.wazir(["test", "no_publish"]);
  expect(code).toBe(1);
  expect(stdout).toContain(
    "wazir.manifest.yaml:11:9: no_publish gave pass, not deny, for shell: npm run publish",
  );
});

test("log shows decisions and their statistics", () => {
  const p = deployed(POLICY);
  for (const line of ["npm publish", "ls", "rm input/a"]) p.shell(line);
  const json = (...args) => JSON.parse(p.wazir(["log", "--json", ...args]).stdout);
  expect(json().decisions).toMatchObject([
    { host: "claude", hook: "no_publish", result: "deny", what: "npm publish" },
    { hook: "protected_path_write_guard", reason: expect.stringContaining("input/") },
  ]);
  expect(json("-n", "1").decisions).toMatchObject([{ what: "rm input/a" }]);
  expect(json("--stats", "--hook", "protected_path_write_guard").hooks).toMatchObject([
    { runs: 3, results: { pass: 2, deny: 1 }, p50Ms: expect.any(Number), p95Ms: expect.any(Number) },
  ]);
  expect(p.wazir(["log"]).stdout).toMatch(/claude +no_publish +deny .* Push a tag\.\\u001b/);
});

test("disable holds for this person at once, and a new build does not undo it", () => {
  const p = deployed(POLICY);
  p.wazir(["disable", "no_publish"]);
  p.deploy("claude");
  expect(p.shell("npm publish").decision).toBe("pass");
  expect(p.shell("npm publish", {}, { env: { HOME: p.path("other") } }).decision).toBe("deny");
  expect(p.wazir(["disable", "wazir"]).code).toBe(1);
  p.wazir(["enable", "no_publish"]);
  expect(p.shell("npm publish").decision).toBe("deny");
});

test("${files} is the shell's variable, so a check that uses it runs with no files", () => {
  const run = `run: 'files=one; echo "got \${files}"; exit 1'`;
  const p = project(manifest(`hooks: [{ id: check, trigger: manual, failure_mode: block, ${run} }]`));
  for (const stdin of [{ command: "ls" }, { target_path: "wazir.manifest.yaml" }]) {
    const { code, stdout, stderr } = p.wazir(["run", "check"], { stdin });
    expect([code, stdout + stderr]).toEqual([2, expect.stringContaining("got one")]);
  }
});
