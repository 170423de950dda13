import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { MANIFEST, withHooks } from "../manifest/support.ts";
import { project } from "../support/project.ts";

function withGitHook(text: string) {
  const p = project({ [MANIFEST]: withHooks("id: a, trigger: pre_commit, deny: never") });
  p.git("init");
  p.script(".git/hooks/pre-commit", text);
  p.wazir(["install"]);
  return p;
}

test("export check names the build that would satisfy it", () => {
  const { wazir } = project({ [MANIFEST]: withHooks("id: a, trigger: stop, run: x") });
  expect(wazir(["export", "check", "--out", "my out", "--plugin"]).stdout).toContain(
    `Run "wazir export build --out 'my out' --plugin"`,
  );
});

test("install --check gives the line to add where install cannot add it", () => {
  const { code, stdout } = withGitHook("#!/usr/bin/env python3\n").wazir(["install", "--check"]);
  expect(code).toBe(1);
  expect(stdout).toContain('sh .wazir/git/pre-commit "$@"');
  expect(stdout).not.toContain('Run "wazir install"');
});

test("a git hook with CRLF line ends keeps its first line first", () => {
  const original = "#!/bin/sh\r\necho mine\r\n";
  const { read, wazir } = withGitHook(original);
  expect(read(".git/hooks/pre-commit")).toMatch(/^#!\/bin\/sh\r\n# >>> wazir/);
  wazir(["uninstall"]);
  expect(read(".git/hooks/pre-commit")).toBe(original);
});

test("install says so when the record of imported hooks has been deleted", () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: "echo done" }] }] };
  const { wazir, path } = project({ ".claude/settings.json": JSON.stringify({ hooks }) });
  wazir(["import"]);
  expect(wazir(["install"]).stdout).not.toContain("was missing");
  rmSync(path(".wazir"), { recursive: true });
  expect(wazir(["install"]).stdout).toContain("uninstall cannot put the imported hooks back");
});
