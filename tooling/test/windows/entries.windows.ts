import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonHosts } from "../../src/hosts/index.ts";
import { withoutNode } from "../install/entries.ts";
import { project, REPO } from "../support/project.ts";

const PWSH = join(REPO, ".tools/pwsh/bin/pwsh");
/** Says where it lies and what it was sent. */
const ECHO = 'console.log(__filename, process.argv[2], require("fs").readFileSync(0, "utf8"))';

function entryOf({ config, capabilities }, failClosed: boolean, site: object = { kind: "project" }): string {
  const [event] = capabilities.triggers.pre_tool.events;
  const [{ value }] = config.entries([{ event, timeoutMs: 9000, failClosed }], site);
  const handler = value.hooks?.[0] ?? value;
  return handler.powershell ?? handler.commandWindows ?? handler.command;
}

// Antigravity uses cmd.exe, whose `||` Wine lacks.
describe.each(jsonHosts.filter(({ name }) => name !== "antigravity"))("$name in PowerShell", (host) => {
  function setUp(files: Record<string, string>) {
    const p = project({ ".git/HEAD": "", [host.config.path]: "", ...files });
    const run = (line: string, env = {}) =>
      p.exec(PWSH, ["-NoProfile", "-NonInteractive", "-Command", line], {
        stdin: "payload",
        env: { CLAUDE_PROJECT_DIR: p.root, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1", ...env },
      });
    return { p, run };
  }

  test("it starts the dispatcher, or else the last good copy", () => {
    const { p, run } = setUp({ ".wazir/hook.cjs": ECHO, "../home/.wazir/last-good.cjs": ECHO });
    const line = entryOf(host, true);
    // What Windows PowerShell 5.1 lacks. After `#` comes the line for sh.
    expect(line.split(/ #| -e /)[0]).not.toMatch(/&&|\|\||\?\?/);
    expect(run(line)).toMatchObject({
      code: 0,
      stdout: `${p.path(".wazir/hook.cjs")} ${host.name} payload\n`,
    });
    // VS Code runs Claude Code's entries too, perhaps without its variable.
    expect(run(line, { CLAUDE_PROJECT_DIR: "" }).stdout).toContain(p.path(".wazir/hook.cjs"));
    const fromCopy = { code: 0, stdout: expect.stringContaining(`last-good.cjs ${host.name} payload`) };
    p.write(".wazir/hook.cjs", "");
    expect(run(line)).toMatchObject(fromCopy);
    fs.rmSync(p.path(".wazir/hook.cjs"));
    expect(run(line)).toMatchObject(fromCopy);
  });

  test("a gate closes with no dispatcher or no Node, and an entry that only warns does not", () => {
    const { p, run } = setUp({});
    // Cursor's entry is `failClosed`, for which any error will do.
    const closed = host.name === "cursor" ? 1 : 2;
    const { code, stdout, stderr } = run(entryOf(host, true));
    expect([code, stdout + stderr]).toEqual([closed, expect.stringContaining("Wazir cannot run")]);
    p.write(".wazir/hook.cjs", ECHO);
    expect(run(entryOf(host, true), withoutNode(p)).code).toBe(closed);
    expect(run(entryOf(host, false), withoutNode(p)).code).toBeLessThan(2);
  });

  test("a person's entry finds a package whose path has quotes and dollars, as it does in sh", () => {
    const { p, run } = setUp({ "o'neil $x `y/.wazir/hook.cjs": ECHO });
    const line = entryOf(host, true, { kind: "user", packageDir: p.path("o'neil $x `y/.wazir") });
    expect(run(line)).toMatchObject({ code: 0, stdout: expect.stringContaining("o'neil $x `y/") });
    if (/^(echo|node) /.test(line)) expect(p.exec("sh", ["-c", line]).stdout).toContain("o'neil $x `y/");
  });
});
