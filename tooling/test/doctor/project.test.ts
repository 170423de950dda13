import { chmodSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { GUARD, installed, machine, manifest } from "./support.ts";

const ALL = ["claude", "codex", "gemini", "cursor", "copilot", "antigravity"];
const SETTINGS = ".claude/settings.json";

test("not installed; then installed for hosts that are not on this machine, which is no failure", () => {
  const m = machine({ "wazir.manifest.yaml": manifest(ALL) });
  expect(m.check().found).toEqual(ALL.map((host) => `${host} error not-installed`));
  expect(m.doctor(["--host", "codex"]).stdout).toBe(
    [
      "codex   NOT LIVE  no hook has fired yet",
      "",
      "codex: error[not-installed]: .codex/hooks.json does not call Wazir",
      "  fix: Run `wazir install`.",
      "",
      "Not every guard is live on: codex.\n",
    ].join("\n"),
  );

  m.install();
  expect(m.check().found).toEqual([]);
  expect(m.doctor().stdout).toContain("the host is not on this machine");
  expect(m.doctor(["--host", "git"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"git" is not'),
  });
});

test("stale: a changed rule, a lost file, a changed entry; a role or a host that has left only warns", () => {
  const m = installed(["claude", "gemini"]);
  m.write("wazir.manifest.yaml", manifest(["claude"]));
  expect(m.check().found).toEqual(["all warning stale"]);
  m.install();

  m.write("roles/critic.md", "# Critic\n\nFinds faults.\n");
  m.write("wazir.manifest.yaml", manifest(["claude"], [GUARD], "roles: [roles/*.md]"));
  expect(m.check()).toMatchObject({
    found: ["claude warning stale"],
    text: expect.stringContaining("critic.md"),
  });

  m.write("wazir.manifest.yaml", manifest(["claude"], [GUARD.replace("npm", "yarn")]));
  expect(m.check()).toMatchObject({
    found: ["claude error stale"],
    text: expect.stringContaining("claude.json"),
  });
  m.install();

  rmSync(m.path(".wazir/hook.cjs"));
  expect(m.check()).toMatchObject({
    found: ["claude error stale"],
    text: expect.stringContaining("hook.cjs"),
  });
  m.install();

  m.edit(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].matcher = "Read"));
  expect(m.check()).toMatchObject({
    found: ["claude error stale"],
    text: expect.stringContaining("PreToolUse"),
  });
  m.install();

  rmSync(m.path(".wazir"), { recursive: true });
  expect(m.check().found).toEqual(["claude error not-installed"]);
});

test("duplicated: in the config, or in another file that the host reads", () => {
  const m = installed(["claude", "copilot"]);
  m.write(".claude/settings.local.json", m.read(SETTINGS));
  m.write(".github/hooks/copy.json", m.read(".github/hooks/wazir.json"));
  m.edit(SETTINGS, ({ hooks }) => hooks.PreToolUse.push(hooks.PreToolUse[0]));

  const { found, text } = m.check();
  expect(found).toEqual([
    "claude warning duplicated",
    "claude warning duplicated",
    "copilot warning duplicated",
  ]);
  for (const words of ["one entry for PreToolUse", "settings.local.json", "copy.json"]) {
    expect(text).toContain(words);
  }
});

test("a config that a foreign entry voids, or that cannot be parsed, is named with its line", () => {
  const m = installed(["codex", "cursor", "gemini", "claude"]);
  m.edit(".codex/hooks.json", ({ hooks }) => hooks.Stop.push({ hooks: [{ command: "x" }] }));
  m.edit(".cursor/hooks.json", ({ hooks }) => (hooks.onSave = [{ command: "true" }]));
  m.write(".gemini/settings.json", '{\n"hooks": {},\n}');

  const { found, text, report } = m.check();
  expect(found).toEqual(["codex error voided", "cursor error voided", "gemini error refused"]);
  expect(text).toMatch(/\.codex\/hooks\.json:\d\d+: Codex.* ignores all of this file/);
  expect(text).toContain(".gemini/settings.json:2: ");
  expect(report.hosts.map(({ live }) => live)).toEqual([false, false, false, true]);
});

test("`wazir disable`: a guard fails the hosts that it runs on, another hook warns", () => {
  const hooks = [
    GUARD.replace("{", "{ hosts: [gemini],"),
    "{ id: hello, trigger: session_start, context: Hi. }",
  ];
  const m = installed([], { "wazir.manifest.yaml": manifest(["claude", "gemini"], hooks) });
  m.wazir(["disable", "hello"]);
  expect(m.check().found).toEqual(["all warning disabled"]);

  m.wazir(["disable", "no_publish"]);
  const { report, text } = m.check();
  expect(report.hosts.map(({ live }) => live)).toEqual([true, false]);
  expect(text).toContain("wazir enable no_publish");
  expect(m.doctor(["--host", "claude"]).code).toBe(0);
});

test("git: a clone without its hooks, a hook that git skips, and no repository", () => {
  const gate = '{ id: gate, trigger: pre_commit, run: "true", failure_mode: block }';
  const m = installed([], { "wazir.manifest.yaml": manifest(["claude"], [gate]) });
  expect(m.check().found).toEqual([]);

  chmodSync(m.path(".git/hooks/pre-commit"), 0o644);
  expect(m.check()).toMatchObject({
    found: ["git error not-connected"],
    text: expect.stringContaining("not executable"),
  });

  rmSync(m.path(".git"), { recursive: true });
  expect(m.check().found).toEqual(["git error not-connected"]);
  m.git("init", "--quiet");
  expect(m.check().found).toEqual(["git error not-installed"]);
});
