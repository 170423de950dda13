import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, WATCH } from "./support.ts";

const BOTH = [{ ...WATCH, trigger: ["pre_commit", "pre_push"] }];

test("a hand-written hook keeps running, with its stdin, and uninstall gives back its bytes", () => {
  const p = repository(BOTH);
  const own = '#!/usr/bin/env bash\nset -eu\n{ echo "$1"; cat; } > ~/own\nexit 0';
  p.script(".git/hooks/pre-push", own);
  const before = [readdirSync(p.path(".git")), readdirSync(p.path(".git/hooks"))];
  p.install();
  p.install();
  expect(p.read(".git/hooks/pre-push").match(/>>> wazir/g)).toHaveLength(1);

  p.wazir(["uninstall"]);
  expect(p.read(".git/hooks/pre-push")).toBe(own);
  expect([readdirSync(p.path(".git")), readdirSync(p.path(".git/hooks"))]).toEqual(before);

  p.install();
  p.addRemote();
  p.commit({ a: "1" });
  expect(p.git("push", "origin", "main").code).toBe(0);
  expect(p.take("own")).toEqual(["origin", expect.stringMatching(/^refs\/heads\/main \w+ refs/)]);
  p.commit({ bad: "" }, "--no-verify");
  expect(p.git("push", "origin", "main").code).toBe(1);
});

test("--check passes a fresh clone, and fails once an installed hook is gone; an unused hook is removed", () => {
  const p = repository(BOTH);
  p.install();
  rmSync(p.path(".git/hooks/pre-commit"));
  expect(p.install("--check")).toMatchObject({ code: 1, stdout: expect.stringContaining("pre-commit") });

  p.setHooks([{ ...WATCH, trigger: "pre_commit" }]);
  p.install();
  expect([p.exists(".git/hooks/pre-commit"), p.exists(".git/hooks/pre-push")]).toEqual([true, false]);

  rmSync(p.path(".git"), { recursive: true });
  expect(p.install().stdout).toContain("no git repository");
  p.git("init");
  expect(p.install("--check").code).toBe(0);
});

test("two projects of one repository share its hooks, under core.hooksPath", () => {
  const p = repository(BOTH, "a");
  p.git("config", "core.hooksPath", "tools/hooks");
  p.write("wazir.manifest.yaml", p.read("a/wazir.manifest.yaml"));
  p.install();
  p.wazir(["install"]);
  expect(p.commit({ bad: "" }).code).toBe(1);
  p.wazir(["uninstall"]);
  expect(p.commit({ bad: "" }).code).toBe(0);
  expect(p.commit({ "a/bad": "" }).code).toBe(1);
});

test("with husky, the call goes into the committed script", () => {
  const p = repository(BOTH);
  p.git("config", "core.hooksPath", ".husky/_");
  p.script(".husky/_/pre-commit", '#!/bin/sh\nsh -e .husky/pre-commit "$@"\n');
  p.write(".husky/pre-commit", "echo ran > ~/own\n");
  p.install();
  expect([p.commit({ a: "" }).code, p.take("own"), p.commit({ bad: "" }).code]).toEqual([0, ["ran"], 1]);
  p.wazir(["uninstall"]);
  expect(readdirSync(p.path(".husky"))).toEqual(["_", "pre-commit"]);
  expect(p.read(".husky/pre-commit")).toBe("echo ran > ~/own\n");
});

test("install and doctor say that no hook runs where husky is not set up, as in a new worktree", () => {
  const p = repository(BOTH);
  p.git("config", "core.hooksPath", ".husky/_");
  expect(p.install().stdout).toContain("npx husky");
  expect(p.wazir(["doctor"])).toMatchObject({ code: 1, stdout: expect.stringContaining("npx husky") });
  p.script(".husky/_/pre-commit", '#!/bin/sh\nsh -e .husky/pre-commit "$@"\n');
  expect([p.wazir(["doctor"]).code, p.commit({ bad: "" }).code]).toEqual([0, 1]);
});

test("with lefthook or a hook in another language, it prints the line, and --check waits for it", () => {
  const p = repository(BOTH);
  const hooks = {
    "pre-commit": "#!/usr/bin/env python3\n",
    "pre-push": '#!/bin/sh\ncall_lefthook run "pre-push"\n',
  };
  for (const [name, text] of Object.entries(hooks)) p.script(`.git/hooks/${name}`, text);
  const { stdout } = p.install();
  expect(stdout).toContain('sh .wazir/git/pre-commit "$@" || exit');
  expect(stdout).toContain('wazir: { run: "sh .wazir/git/pre-push {1}", use_stdin: true }');
  for (const [name, text] of Object.entries(hooks)) expect(p.read(`.git/hooks/${name}`)).toBe(text);
  expect(p.install("--check").code).toBe(1);

  p.write("lefthook.yml", stdout.split("\n").find((line) => line.includes("use_stdin")) ?? "");
  p.script(".git/hooks/pre-commit", '#!/bin/sh\nsh .wazir/git/pre-commit "$@" || exit\n');
  expect(p.install("--check").code).toBe(0);
  expect(p.wazir(["uninstall"]).stdout).toMatch(/Remove the line .* from .*pre-commit[^]*lefthook\.yml/);
});

test("a hooks folder that other repositories share is left alone, and its line works in all of them", () => {
  const p = repository([{ ...WATCH, trigger: "pre_commit" }]);
  p.git("config", "--global", "core.hooksPath", "~/hooks");
  const line = /\[ ! -f .*/.exec(p.install().stdout)?.[0];
  expect(readdirSync(p.home)).not.toContain("hooks");

  p.script(join("../home/hooks/pre-commit"), `#!/bin/sh\n${line}\n`);
  expect(p.commit({ bad: "" }).code).toBe(1);
  rmSync(p.path(".wazir"), { recursive: true });
  expect(p.commit({ bad: "" }).code).toBe(0);
});

test("the git package is exported only when a git trigger is used, and works as a hooks folder", () => {
  const p = repository([{ use: "command_safety" }]);
  p.deploy();
  expect(p.exists("exports/hosts/git")).toBe(false);
  p.setHooks(BOTH);
  p.deploy("git");
  p.git("config", "core.hooksPath", ".wazir/git");
  expect(p.commit({ bad: "" }).code).toBe(1);
  expect(p.install().stdout).not.toContain("Remove the line");
  expect(p.commit({ bad: "" }).code).toBe(1);
});

test("a hooks folder whose name starts with two dots is inside the repository", () => {
  const p = repository(BOTH);
  p.git("config", "core.hooksPath", "..hooks");
  p.install();
  expect(p.commit({ bad: "" }).code).toBe(1);
});

test("an install or an uninstall in an older worktree or branch keeps the hooks of the others", () => {
  const p = repository([{ use: "command_safety" }]);
  p.write(".git/info/exclude", "");
  const commitAll = () => [p.git("add", "."), p.git("commit", "-m", "All")];
  p.install();
  commitAll();
  p.git("branch", "older");
  p.git("worktree", "add", "../older");
  p.setHooks(BOTH);
  p.install();
  commitAll();
  for (const command of ["install", "uninstall"]) {
    expect(p.wazir([command], { cwd: "../older" }).code).toBe(0);
  }
  p.git("worktree", "remove", "--force", "../older");

  p.git("switch", "older");
  p.install();
  expect(p.commit({ "bad.old": "" })).toMatchObject({ code: 0, stderr: "" });
  p.git("switch", "main");
  expect(p.commit({ bad: "" }).code).toBe(1);
  p.wazir(["uninstall"]);
  expect(p.exists(".git/hooks/pre-commit")).toBe(false);
});

test("the hooks survive simple-git-hooks, which writes them anew from its config", () => {
  const p = repository(BOTH);
  const before = '{\n  "simple-git-hooks": {\n    "pre-push": "cat > ~/own"\n  }\n}\n';
  p.write("package.json", before);
  p.install();
  expect(p.install("--check").code).toBe(0);
  for (const [name, command] of Object.entries(JSON.parse(p.read("package.json"))["simple-git-hooks"])) {
    p.script(`.git/hooks/${name}`, `#!/bin/sh\n${command}`);
  }
  expect(p.install("--check").code).toBe(0);
  p.addRemote();
  expect([p.commit({ a: "" }).code, p.git("push", "origin", "main").code]).toEqual([0, 0]);
  expect(p.take("own")).toEqual([expect.stringMatching(/^refs\/heads\/main /)]);
  expect(p.commit({ bad: "" }).code).toBe(1);
  p.git("commit", "--no-verify", "-m", "Bad");
  expect(p.git("push", "origin", "main").code).toBe(1);

  p.wazir(["uninstall"]);
  expect([p.read("package.json"), p.read(".git/hooks/pre-push")]).toEqual([before, "#!/bin/sh\ncat > ~/own"]);
});
