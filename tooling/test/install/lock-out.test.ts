import * as fs from "node:fs";
import { describe, expect, test } from "vitest";
import { project } from "../support/project.ts";
import { CALLERS, handlerIn, runHandler, startHost, withoutNode } from "./entries.ts";
import { data, GUARD, manifest, MANIFEST, run } from "./support.ts";

const PASSED = { code: 0, said: "" };
const CONFLICT = "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n";

describe.each(Object.keys(CALLERS))("%s", (host) => {
  function installed(hooks?: string) {
    const p = project({ [MANIFEST]: manifest(host, hooks) });
    p.git("init");
    run(p, "install");
    return { p, ask: startHost(p, host) };
  }

  test("the guards go on from the last good copy, whatever became of the package", () => {
    const { p, ask } = installed();
    // As for a teammate, who has never run install.
    fs.rmSync(`${p.home}/.wazir`, { recursive: true, force: true });
    expect(ask("ls")).toEqual(PASSED);
    const accidents = [
      () => p.write(`.wazir/plans/${host}.json`, CONFLICT),
      () => p.write(".wazir/lib/shell.cjs", ""),
      () => p.write(".wazir/lib/shell.cjs", CONFLICT),
      () => p.write(".wazir/hook.cjs", ""),
      () => p.write(".wazir/hook.cjs", CONFLICT),
      () => fs.rmSync(p.path(".wazir"), { recursive: true }),
    ];
    for (const accident of accidents) {
      accident();
      expect(ask("npm publish")).toMatchObject({ code: 0, said: expect.stringContaining("No.") });
    }
    expect(ask("git switch -")).toEqual(PASSED);
  });

  test("with no copy or no Node, a gate closes and names the repair", () => {
    const { p, ask } = installed();
    const closed = { code: 2, said: expect.stringMatching(/Wazir cannot run.*Node.*wazir install/) };
    expect(ask("ls", { env: withoutNode(p) })).toEqual(closed);
    for (const folder of [p.root, p.home]) fs.rmSync(`${folder}/.wazir`, { recursive: true, force: true });
    expect(ask("ls")).toEqual(closed);
  });

  test("with only a warn hook and no Node, a call passes", () => {
    const { p, ask } = installed(
      "  - { id: audit, trigger: pre_tool, script: 'true', failure_mode: warn }\n",
    );
    expect(ask("ls", { env: withoutNode(p) }).code).toBe(host === "gemini" ? 1 : 0);
  });
});

// Neither can be run, so their lines are started as their documents say.
test.each([
  ["cursor", ".cursor/hooks.json", ".", (command) => ({ tool_name: "Shell", tool_input: { command } })],
  [
    "antigravity",
    ".agents/hooks.json",
    ".agents",
    (CommandLine) => ({ toolCall: { name: "run_command", args: { CommandLine } } }),
  ],
])("%s reaches the last good copy too, or names the repair", (host, config, cwd, payload) => {
  const slow = "  - { id: slow, trigger: pre_tool, module: slow.js }\n";
  const p = project({
    [MANIFEST]: manifest(host, slow + GUARD),
    "package.json": '{ "type": "module" }',
    "slow.js":
      'export default { triggers: ["pre_tool"], handler: () => new Promise((end) => setTimeout(end, 9)) };',
  });
  run(p, "install");
  const { hooks, wazir } = data(p, config);
  const handler = hooks?.preToolUse[0] ?? wazir.PreToolUse[0].hooks[0];
  const ask = (line: string) => runHandler(p, handler, payload(line), { cwd });
  expect(ask("ls")).toMatchObject({ code: 0, said: expect.not.stringMatching(/deny|Wazir/) });
  for (const text of [CONFLICT, undefined]) {
    if (text) p.write(".wazir/hook.cjs", text);
    else fs.rmSync(p.path(".wazir"), { recursive: true });
    expect(ask("npm publish")).toMatchObject({ code: 0, said: expect.stringContaining("No.") });
  }
  fs.rmSync(`${p.home}/.wazir/packages`, { recursive: true });
  expect(ask("ls")).toEqual({ code: 2, said: expect.stringContaining("Wazir cannot run") });
});

test("the copy follows a new rule, and uninstall takes it away", () => {
  const p = project({ [MANIFEST]: manifest("claude") });
  run(p, "install");
  const ask = startHost(p, "claude");
  ask("ls");
  p.write(MANIFEST, manifest("claude").replace("No.", "Never."));
  run(p, "install");
  ask("ls");
  fs.renameSync(p.path(".wazir"), p.path("away"));
  expect(ask("npm publish").said).toContain("Never.");
  fs.renameSync(p.path("away"), p.path(".wazir"));
  run(p, "uninstall");
  expect(ask("npm publish").said).not.toContain("Never.");
});

test("Codex guards a worktree whose branch has no package, by the main checkout's", () => {
  const p = project({ [MANIFEST]: manifest("codex") });
  p.git("init");
  p.git("commit", "--allow-empty", "-m", "before");
  p.git("worktree", "add", "../old");
  run(p, "install");
  const ask = startHost(p, "codex");
  ask("ls");
  expect(ask("npm publish", { cwd: "../old" }).said).toContain("No.");
});

test("Codex's entries do not change with the rules, and an event with nothing to do loads no dispatcher", () => {
  const p = project({ [MANIFEST]: manifest("codex") });
  run(p, "install");
  const entries = p.read(CALLERS.codex.config);
  p.write(MANIFEST, manifest("codex", "  - { id: check, trigger: stop, run: make, timeout: 20m }\n"));
  run(p, "install");
  expect(p.read(CALLERS.codex.config)).toBe(entries);
  for (const folder of [".wazir/lib", "../home/.wazir"]) fs.rmSync(p.path(folder), { recursive: true });
  expect(p.dispatch("codex", "SubagentStart", {})).toMatchObject({ code: 0, stdout: "", stderr: "" });
  expect(p.dispatch("codex", "Stop", {}).code).toBe(1);
});

test("install refuses the home folder, and a package of a newer Wazir", () => {
  const p = project({ [MANIFEST]: manifest("claude") });
  expect(p.wazir(["install"], { env: { HOME: p.root } })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--user"),
  });
  expect(p.exists(CALLERS.claude.config)).toBe(false);

  for (const [command, file] of [
    ["install", ".wazir/plans/claude.json"],
    ["export build", "exports/.wazir-ledger.json"],
  ]) {
    run(p, ...command.split(" "));
    const newer = p.read(file).replace(/"wazir":"[^"]+"/, '"wazir":"0.100.0"');
    p.write(file, newer);
    expect(p.wazir(command.split(" ")).stderr).toContain(
      `Wazir 0.100.0, and this is ${run(p, "--version").trim()}`,
    );
    expect(p.read(file)).toBe(newer);
  }
});

test("Claude Code is kept from reloading settings that lack the entries, until an uninstall", () => {
  const p = project({ [MANIFEST]: manifest("claude") });
  run(p, "install");
  const handler = handlerIn(p.path(CALLERS.claude.config), "ConfigChange");
  const reload = () => runHandler(p, handler, { source: "project_settings" }).code;
  expect(reload()).toBe(0);
  p.write(CALLERS.claude.config, "{}");
  expect(reload()).toBe(2);
  run(p, "uninstall");
  expect(reload()).toBe(0);
});
