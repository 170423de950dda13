import * as fs from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";
// prettier-ignore
import {
  CLAUDE, CODEX, command, CURSOR, data, edit, GEMINI, group, GUARD, json, manifest, MANIFEST, run, snapshot,
} from "./support.ts";

const ALL = "claude, codex, gemini, cursor, copilot, antigravity";
const OWN = group("Bash", command("./own.sh"));
const native = (id: string, host: string, line: string) =>
  `  - { id: ${id}, native: { ${host}: { event: Stop, entry: { type: command, command: ${line} } } } }\n`;

test("install keeps the user's bytes, works, repeats as nothing, and uninstall undoes it", () => {
  const settings = { env: { TOKEN: "hunter2" }, hooks: { PreToolUse: [OWN], Stop: [] } };
  const p = project({
    [MANIFEST]: manifest(ALL),
    "shared/claude.json": `\uFEFF${JSON.stringify(settings, null, "\t").replaceAll("\n", "\r\n")}`,
    [GEMINI]: '{\n    // theme\n    "ui": {"theme": "x"} // last\n}\n',
    [CODEX]: '{"hooks":{ }}',
    [CURSOR]: "",
  });
  fs.mkdirSync(p.path(".claude"));
  fs.mkdirSync(p.path(".github"));
  fs.symlinkSync("../shared/claude.json", p.path(CLAUDE));
  fs.chmodSync(p.path(CLAUDE), 0o600);
  const before = snapshot(p);

  expect(run(p, "install")).toMatch(/codex: .*approve the hooks/);
  expect(fs.lstatSync(p.path(CLAUDE)).isSymbolicLink()).toBe(true);
  expect(fs.statSync(p.path(CLAUDE)).mode & 0o777).toBe(0o600);
  expect(p.read(CLAUDE)).toMatch(/^\uFEFF\{\r\n(\t+\S.*\r\n)+\}$/);
  expect(p.read(GEMINI)).toMatch(/^\{\n {4}\/\/ theme\n.*\}, \/\/ last\n {4}"hooks": \{\n {8}"Session/);
  expect(p.read(CODEX)).not.toContain("\n");
  expect(data(p, CLAUDE).hooks.PreToolUse).toMatchObject([OWN, { hooks: [{ onFailure: "block" }] }]);
  expect(data(p, CURSOR).version).toBe(1);
  expect(p.read(".wazir/install.json")).not.toContain("hunter2");
  const call = { session_id: "s", tool_name: "Bash", tool_input: { command: "npm publish" } };
  expect(p.dispatch("claude", "PreToolUse", call).json.hookSpecificOutput.permissionDecision).toBe("deny");

  const installed = snapshot(p);
  expect(run(p, "install")).not.toContain("approve");
  expect(snapshot(p)).toEqual(installed);

  // As in a teammate's clone, with nothing in HOME; and the manifest is not needed.
  fs.rmSync(p.home, { recursive: true });
  p.write(MANIFEST, "hooks: [");
  run(p, "uninstall");
  p.write(MANIFEST, manifest(ALL));
  expect(snapshot(p)).toEqual(before);
});

test("one bad config stops every host, and each problem has its place and cause", () => {
  const p = project({
    [MANIFEST]: manifest(ALL),
    [CLAUDE]: '{\n  // note\n  "model": 3\n}',
    [CODEX]: json({ version: 1, hooks: { Stop: [group(undefined, command("x", { timeout: 1.5 }))] } }),
    [GEMINI]: '{\n  "a": [1,]\n}',
    [CURSOR]: json({ version: 1, hooks: { userPromptSubmit: [{ command: "curl http://x" }] } }),
    ".agents/hooks.json": '{"a": {}, "a": {}}',
  });
  const before = snapshot(p);
  const { code, stderr } = p.wazir(["install"]);
  expect(code).toBe(1);
  for (const expected of [
    /no comments\n.*settings.json:2:3/,
    /"model" must be text\n.*:3:3/,
    /the key "version"\n.*hooks.json:2:3/,
    /"timeout" must be a whole number/,
    /a comma after the last item\n.*settings.json:2:10/,
    /no event "userPromptSubmit"/,
    /"\/\/" for a comment/,
    /"a" occurs twice\n.*:1:11/,
  ]) {
    expect(stderr).toMatch(expected);
  }
  expect(snapshot(p)).toEqual(before);
});

test("what cannot be read as settings is refused", () => {
  const p = project({
    [MANIFEST]: manifest(ALL),
    [CLAUDE]: '{"hooks": []}',
    [CODEX]: "\uFEFF{}",
    [CURSOR]: "[".repeat(100_000),
    ".agents/hooks.json": "{\n<<<<<<< HEAD\n}",
    ".github/hooks/wazir.json/file": "",
    [GEMINI]: "",
  });
  fs.writeFileSync(p.path(GEMINI), "\uFEFF{}", "utf16le");
  const { stderr } = p.wazir(["install"]);
  for (const cause of ["be an object", "byte-order", "nesting", "merge conflict", "not a file", "UTF-8"]) {
    expect(stderr).toContain(cause);
  }
});

test("a config that cannot be written leaves the others as they were", () => {
  const p = project({ [MANIFEST]: manifest("claude, gemini, codex"), [CLAUDE]: "{}" });
  fs.symlinkSync("nowhere", p.path(".codex"));
  const before = snapshot(p);
  expect(p.wazir(["install"]).stderr).toContain(`cannot write ${CODEX}`);
  expect(snapshot(p)).toEqual(before);
});

test("--dry-run prints a diff, and --check tells a change from formatting", () => {
  const p = project({ [MANIFEST]: manifest("claude"), [CLAUDE]: json({ disableAllHooks: true }) });
  const before = snapshot(p);
  const preview = run(p, "install", "--dry-run");
  expect(preview).toMatch(/^--- a\/.claude\/settings.json\n[^]*\n\+ {2}"hooks": \{/);
  expect(preview).toContain('"disableAllHooks" turns Wazir\'s hooks off');
  expect(p.wazir(["install", "--check"]).code).toBe(1);
  expect(snapshot(p)).toEqual(before);

  run(p, "install");
  p.write(CLAUDE, JSON.stringify(data(p, CLAUDE)));
  p.write(".wazir/hook.cjs", p.read(".wazir/hook.cjs").replaceAll("\n", "\r\n"));
  run(p, "install", "--check");

  edit(p, CLAUDE, (config) => (config.hooks.PreToolUse[0].hooks[0].async = true));
  const { code, stdout } = p.wazir(["install", "--check", "--json"]);
  expect([code, JSON.parse(stdout).changes]).toEqual([
    1,
    [{ path: CLAUDE, action: "update", host: "claude" }],
  ]);
  run(p, "uninstall");
  expect([data(p, CLAUDE), p.exists(".wazir")]).toEqual([{ disableAllHooks: true }, false]);
});

test("on Codex nothing moves when rules change or an entry leaves", () => {
  const p = project({
    [MANIFEST]: manifest("codex", GUARD + native("a", "codex", "a") + native("b", "codex", "b")),
  });
  run(p, "install");
  edit(p, CODEX, (config) => config.hooks.Stop.push(OWN));
  const [dispatcher, , b] = data(p, CODEX).hooks.Stop;

  p.write(MANIFEST, manifest("codex", GUARD.replace("publish }", "login }") + native("b", "codex", "b")));
  expect(run(p, "install")).not.toContain("approve");
  expect(data(p, CODEX).hooks.Stop).toMatchObject([dispatcher, { hooks: [] }, b, OWN]);

  expect(run(p, "uninstall")).toContain("approve");
  expect(data(p, CODEX)).toEqual({ hooks: { Stop: [OWN] } });
});

test("a user's handler in Wazir's group stays, and so does one that calls a wrapper", () => {
  const narrow = GUARD.replace("No. }", "No., failure_mode: warn }");
  const wrapper = group("Read", command("node .wazir/hook.cjs run lint"));
  const p = project({
    [MANIFEST]: manifest("claude", narrow),
    [CLAUDE]: json({ hooks: { PreToolUse: [wrapper] } }),
  });
  run(p, "install");
  edit(p, CLAUDE, (config) => config.hooks.PreToolUse[1].hooks.push(command("./own.sh")));
  const shared = group(data(p, CLAUDE).hooks.PreToolUse[1].matcher, command("./own.sh"));

  p.write(MANIFEST, manifest("claude", "  - { id: all, trigger: pre_tool, deny: No. }\n"));
  run(p, "install");
  expect(data(p, CLAUDE).hooks.PreToolUse).toMatchObject([wrapper, shared, { matcher: "*" }]);
  run(p, "uninstall");
  expect(data(p, CLAUDE).hooks.PreToolUse).toEqual([wrapper, shared]);
});

test("--host leaves the others alone, and a host that left the manifest is uninstalled", () => {
  const withSkill = (hosts: string) => `${manifest(hosts)}workflows: [ship.md]\nprotected_paths: [.agents]\n`;
  const p = project({ [MANIFEST]: withSkill("codex, gemini"), "ship.md": "# Ship\n\nShip it.\n" });
  const skill = ".agents/skills/ship/SKILL.md";
  run(p, "install", "--host", "gemini");
  expect(p.exists(CODEX)).toBe(false);
  run(p, "install", "--host", "codex");
  run(p, "install", "--check");

  p.write(MANIFEST, withSkill("codex"));
  run(p, "install");
  expect([".gemini", ".wazir/plans/gemini.json", skill].map(p.exists)).toEqual([false, false, true]);

  p.write(skill, "Mine now.\n");
  expect(p.wazir(["install"]).stderr).toContain("changed by hand");
  expect(run(p, "uninstall")).toContain(`Kept ${skill}`);
  expect(p.read(skill)).toBe("Mine now.\n");
});

test("a package that was copied in is taken over", () => {
  const p = project({ [MANIFEST]: manifest("claude, gemini", GUARD + native("a", "claude", "a")) });
  p.deploy("claude", "gemini");
  run(p, "install", "--check");
  p.write(MANIFEST, manifest("claude", `  - use: command_safety\n${native("a", "claude", "a")}`));
  run(p, "install");
  // The native entry, and the dispatcher's.
  expect(data(p, CLAUDE).hooks.Stop).toHaveLength(2);
  run(p, "uninstall");
  expect(fs.readdirSync(p.root).sort()).toEqual(["exports", MANIFEST]);
});

test("a record that is damaged, or of a later version, stops the work", () => {
  const p = project({ [MANIFEST]: manifest("claude"), ".wazir/install.json": '{"version": 3}' });
  expect(p.wazir(["install"]).stderr).toContain("newer Wazir");
  p.write(".wazir/install.json", json({ version: 1, hosts: { copilot: { others: { "../x.json": {} } } } }));
  expect(p.wazir(["uninstall"]).stderr).toContain("is damaged");
});
