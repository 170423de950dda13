import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "./support.ts";

const NO_BAD = { id: "no_bad", trigger: ["pre_commit", "pre_push"], run: "! grep -l BAD {files}" };
const WHOLE = { ...NO_BAD, run: "! grep -rl BAD --include=*.txt ." };
const FORMAT = { id: "format", trigger: "pre_commit", run: "sed -i s/ugly/pretty/ {files}" };

function installed(hooks: object[], folder?: string) {
  const p = repository(hooks, folder);
  expect(p.install()).toMatchObject({ code: 0 });
  return {
    ...p,
    /** Stages one text, leaves another in the file, and commits. */
    commitPart(file: string, staged: string, unstaged: string) {
      p.write(file, staged);
      p.git("add", file);
      p.write(file, unstaged);
      return p.git("commit", "-m", "Part");
    },
    stored: (file: string) => p.git("show", `HEAD:${file}`).stdout,
  };
}

test.each([NO_BAD, WHOLE])("`$run` judges the staged text, and not the file's", (hook) => {
  const p = installed([hook]);
  expect(p.commitPart("a.txt", "BAD", "fixed")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("a.txt"),
  });
  expect(p.commitPart("a.txt", "good", "BAD")).toMatchObject({ code: 0, stderr: "" });
  expect([p.stored("a.txt"), p.read("a.txt")]).toEqual(["good", "BAD"]);

  p.write("b.txt", "BAD");
  p.git("add", "b.txt");
  p.exec("rm", ["b.txt"]);
  expect(p.git("commit", "-m", "Gone").code).toBe(1);
  p.write("c.txt", "good");
  p.git("add", "c.txt");
  expect(p.git("commit", "-m", "Only", "c.txt").code).toBe(0);
  expect(p.git("worktree", "list").stdout.trim().split("\n")).toHaveLength(1);
});

test.each(["--assume-unchanged", "--skip-worktree"])("the staged text is judged under %s", (flag) => {
  const p = installed([NO_BAD]);
  p.write("a.txt", "BAD");
  p.git("add", "a.txt");
  p.git("update-index", flag, "a.txt");
  p.write("a.txt", "fixed");
  expect(p.git("commit", "-m", "Hidden")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("a.txt"),
  });
  expect(p.read("a.txt")).toBe("fixed");
});

test("files that a sparse checkout leaves out are judged", () => {
  const p = installed([{ ...NO_BAD, run: "cat {files} > ~/seen && ! grep -q BAD ~/seen" }]);
  p.addRemote();
  p.commit({ "in/a.txt": "in\n", "out/a.txt": "out\n" });
  p.git("switch", "-c", "bad");
  p.commit({ "out/a.txt": "BAD\n" }, "--no-verify");
  p.git("switch", "main");
  p.git("sparse-checkout", "set", "in", ".wazir", ".claude");
  expect([p.git("push", "origin", "main").code, p.take()]).toEqual([0, ["in", "out"]]);
  expect([p.git("push", "origin", "bad").code, p.take()]).toEqual([1, ["BAD"]]);
  p.git("merge", "--squash", "bad");
  expect([p.git("commit", "-m", "Squash").code, p.take()]).toEqual([1, ["BAD"]]);
  expect(p.exec("ls", ["out"]).code).not.toBe(0);
});

test("a module reads the staged text, in a project below the top", () => {
  const p = repository([{ id: "read", trigger: "pre_commit", module: "read.js" }], "app");
  p.write(
    "app/read.js",
    `import { readFileSync } from "node:fs";
     import { defineHook, deny } from "wazir-hooks";
     export default defineHook("pre_commit", ({ writes: [file] }) =>
       deny(readFileSync(file.absolute, "utf8") + readFileSync(file.path, "utf8")));`,
  );
  p.install();
  p.write("app/a", "staged ");
  p.git("add", "app/a");
  p.write("app/a", "unstaged ");
  expect(p.git("commit", "-m", "Part").stderr).toContain(" staged staged");
});

test("a check fails on a file that was never added, and has its own script, dependencies and git", () => {
  const p = installed([{ id: "tests", trigger: "pre_commit", run: "node check.cjs >> log && touch report" }]);
  p.write(".gitignore", "node_modules/\n.env\n");
  p.write(".env", "KEY");
  p.write(".venv/bin/python", "");
  p.write("node_modules/dep/index.js", "module.exports = 'dep';");
  mkdirSync(p.path("node_modules/@own"));
  symlinkSync("../../lib", p.path("node_modules/@own/lib"));
  p.write(
    "check.cjs",
    `require("./helper.js"); require("fs").statSync(".env"); require("fs").statSync(".venv/bin/python");
     const git = (args) => require("child_process").execSync("git " + args).toString().trim();
     console.log(require("dep"), require("@own/lib"), git("branch --show-current"), git("diff --cached --shortstat"));`,
  );
  p.write("helper.js", "");
  p.git("add", ".gitignore");
  const commit = () => p.commitPart("lib/index.js", "module.exports = 'staged';", "throw 1");
  expect(commit().stderr).toContain("Cannot find module './helper.js'");
  p.git("add", "helper.js");
  expect(commit()).toMatchObject({ code: 0 });
  expect([p.read("log"), p.exists("report")]).toEqual([
    expect.stringMatching(/^dep staged main 3 files/),
    true,
  ]);
  expect(p.read("node_modules/dep/index.js")).toContain("dep");
});

test("a command on some files reads its staged settings, and Python finds the staged package", () => {
  const run = `grep -q strict settings && grep -q staged "\${PYTHONPATH%%:*}/pkg/__init__.py" && ls {files}`;
  const p = installed([{ id: "lint", trigger: "pre_commit", match: { writes: "*.txt" }, run }]);
  const staged = { settings: "strict", "pyproject.toml": "", "src/pkg/__init__.py": "staged", "a.txt": "" };
  for (const [name, text] of Object.entries(staged)) p.write(name, text);
  p.git("add", ".");
  for (const name of ["settings", "src/pkg/__init__.py"]) p.write(name, "other");
  expect(p.git("commit", "-m", "Part")).toMatchObject({ code: 0 });
});

test("a submodule's files are there", () => {
  const p = installed([{ id: "sub", trigger: "pre_commit", run: "cat sub/lib && git status" }]);
  p.exec("sh", ["-c", "git init -q sub && echo 1 > sub/lib && git -C sub add lib"]);
  p.git("-C", "sub", "commit", "-m", "Start");
  p.git("submodule", "add", "./sub", "sub");
  expect(p.commitPart("a", "1", "2")).toMatchObject({ code: 0 });
  expect(p.commitPart("a", "3", "4")).toMatchObject({ code: 0 });
  expect(p.read("sub/lib")).toBe("1\n");
});

test("a gate that is killed leaves the files and the index as they were, and the next one works", () => {
  const p = installed([
    { ...NO_BAD, run: `[ -e ~/killed ] || { touch ~/killed; kill -9 $PPID; }; ${NO_BAD.run}` },
  ]);
  expect(p.commitPart("a.txt", "staged", "unstaged").code).toBe(1);
  expect([p.git("show", ":a.txt").stdout, p.read("a.txt")]).toEqual(["staged", "unstaged"]);
  expect(p.git("commit", "-m", "Again").code).toBe(0);
});

test("without a state folder, a temporary copy serves", () => {
  const p = installed([NO_BAD]);
  writeFileSync(join(p.home, "file"), "");
  p.commitPart("a.txt", "BAD", "fixed");
  const env = { WAZIR_HOME: join(p.home, "file/state") };
  const commit = () =>
    p.exec("git", ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "A"], { env });
  expect(commit().stderr).toContain("./a.txt");
});

test("a formatter's edits refuse the commit, and touch no unstaged work", () => {
  const p = installed([FORMAT]);
  expect(p.commit({ a: "ugly\n" })).toMatchObject({ code: 1, stderr: expect.stringContaining("changed a.") });
  expect(p.git("commit", "-am", "Formatted").code).toBe(0);
  expect(p.stored("a")).toBe("pretty\n");

  p.write("b", "ugly\n");
  p.git("add", "b");
  const { stderr } = p.commitPart("c", "ugly\n", "ugly\nunstaged\n");
  expect([p.read("b"), p.read("c")]).toEqual(["pretty\n", "ugly\nunstaged\n"]);
  p.exec("sh", ["-c", /`(git apply .*?)`/.exec(stderr)?.[1] ?? "false"]);
  expect(p.git("commit", "-m", "Formatted").code).toBe(0);
  expect([p.stored("b"), p.stored("c")]).toEqual(["pretty\n", "pretty\n"]);
});

test("what a formatter stages is committed, without the unstaged work", () => {
  const p = installed([{ ...FORMAT, run: `${FORMAT.run} && git add {files}` }]);
  expect(p.commit({ a: "ugly\n" }).code).toBe(0);
  expect(p.commitPart("b", "ugly\n", "ugly\nunstaged\n").code).toBe(0);
  expect([p.stored("a"), p.stored("b"), p.read("b")]).toEqual(["pretty\n", "pretty\n", "ugly\nunstaged\n"]);
});

test.runIf(process.platform === "linux")("a file whose name is not UTF-8 is judged", () => {
  const p = installed([{ ...NO_BAD, match: { writes: "été/*.txt" } }]);
  const commit = (text: string) => {
    mkdirSync(p.path("été"), { recursive: true });
    writeFileSync(Buffer.concat([Buffer.from(p.path("été/")), Buffer.from("café.txt", "latin1")]), text);
    p.git("add", ".");
    return p.git("commit", "-m", "Latin-1");
  };
  expect(commit("BAD")).toMatchObject({ code: 1, stderr: expect.stringContaining("café.txt") });
  expect(commit("good").code).toBe(0);
  expect(p.git("status", "--short").stdout).toBe("");
});

test.each([NO_BAD, WHOLE])("`$run` judges each pushed branch, whichever is checked out", (hook) => {
  const p = installed([hook]);
  p.addRemote();
  p.commit({ "a.txt": "good" });
  p.git("switch", "-c", "topic");
  p.commit({ "b.txt": "BAD" }, "--no-verify");
  expect(p.git("push", "origin", "main").code).toBe(0);
  p.git("switch", "main");
  p.commit({ "b.txt": "good" });
  expect(p.git("push", "origin", "topic").code).toBe(1);
  expect(p.git("push", "origin", "main", "topic").code).toBe(1);
  expect(p.read("b.txt")).toBe("good");
});

test("a push to a URL is judged by what that remote lacks", () => {
  const p = installed([{ id: "keys", trigger: "pre_push", match: { writes: "*.pem" }, deny: "No keys." }]);
  const [known, empty] = [join(p.home, "known.git"), join(p.home, "empty.git")];
  for (const url of [known, empty]) p.git("init", "--bare", url);
  p.commit({ "old.pem": "" });
  p.git("push", "--no-verify", known, "main");
  p.commit({ a: "" });
  expect([known, empty].map((url) => p.git("push", url, "main:topic").code)).toEqual([0, 1]);
});

test("commit_msg judges the message as git stores it, and a command may amend its file", () => {
  const p = installed([
    { id: "wip", trigger: "commit_msg", match: { content: ["^WIP", "secret"] }, deny: "Not yet." },
    { id: "sign", trigger: "commit_msg", run: "git interpret-trailers --in-place --trailer A:b {files}" },
  ]);
  const editor = join(p.home, "editor");
  const edited = (text: string) => {
    writeFileSync(editor, `#!/bin/sh\n{ printf '${text}'; cat "$1"; } > ~/message; cp ~/message "$1"`);
    chmodSync(editor, 0o755);
    return p.git("-c", `core.editor=${editor}`, "commit", "--verbose", "--allow-empty").code;
  };
  p.write("secret", "secret");
  p.git("add", "secret");
  expect(p.git("commit", "-m", "\nWIP").stderr).toContain("Not yet.");
  expect(p.git("commit", "-m", "Done\n# secret").code).toBe(1);
  expect(edited("# A comment\\n\\nWIP\\n")).toBe(1);
  expect(edited("Done\\n")).toBe(0);
  expect(p.git("log", "--format=%B").stdout.trim()).toBe("Done\n\nA: b");

  const linked = join(p.home, "linked");
  p.git("worktree", "add", linked);
  p.git("-C", linked, "commit", "--allow-empty", "-m", "There");
  expect(p.git("-C", linked, "log", "-1", "--format=%B").stdout).toContain("A: b");
});

test("a failure names the user's file, and checking out does not count against the hook's timeout", () => {
  const p = installed([
    { id: "where", trigger: "pre_commit", run: "realpath {files}; false", timeout: "2s" },
  ]);
  p.write(".git/info/attributes", "a filter=slow\n");
  p.git("config", "filter.slow.smudge", "sleep 3; cat");
  expect(p.commitPart("a", "1", "2").stderr).toContain(`${p.path("a")}\n`);
});
