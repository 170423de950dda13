import { cpSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { watched } from "./support.ts";

const CHECKPOINTS = "[input]\nhooks: [{ use: auto_checkpoint }]";
type Project = ReturnType<typeof watched>;

const listed = (p: Project) => p.wazir(["checkpoint", "list"]).stdout.match(/^\w+-\d+/gm) ?? [];

function dropOldCommits(p: Project) {
  p.git("reflog", "expire", "--expire=now", "--all");
  p.git("gc", "--prune=now");
}

/** Has a checkpoint and a replaced file, and has been moved to `../old`. */
function movedAway() {
  const p = watched(CHECKPOINTS);
  p.write("work.txt", "old work");
  p.prompt();
  p.call("make", () => p.write("input/a.txt", "script"));
  p.wazir(["restore"]);
  renameSync(p.root, p.path("../old"));
  mkdirSync(p.root);
  return p;
}

test("a new project at an old one's path has checkpoints of its own, and the old one keeps its", () => {
  const p = movedAway();
  for (const name of [".wazir", "wazir.manifest.yaml"]) {
    cpSync(p.path(`../old/${name}`), p.path(name), { recursive: true });
  }
  p.git("init");
  expect(listed(p)).toEqual([]);
  expect(p.wazir(["restore", "--undo"]).stderr).toContain("no restore to undo");
  for (let i = 0; i < 11; i++) {
    p.write("new.txt", `${i}`);
    p.prompt();
  }
  expect(listed(p)).toHaveLength(10);

  renameSync(p.root, p.path("../new"));
  renameSync(p.path("../old"), p.root);
  expect(listed(p)).toEqual(["wazir-1", "replaced-1"]);
  rmSync(p.path("work.txt"));
  p.wazir(["checkpoint", "restore", "1"]);
  expect(p.read("work.txt")).toBe("old work");
});

test("a new clone of the same repository gets the work back", () => {
  const p = movedAway();
  p.git("clone", "../old", ".");
  p.wazir(["checkpoint", "restore", "1"]);
  expect(p.read("work.txt")).toBe("old work");
});

test("a folder that is emptied holds a new project, and one that only loses .git does not", () => {
  const p = watched(CHECKPOINTS);
  p.prompt();
  rmSync(p.path(".git"), { recursive: true });
  p.git("init");
  expect(listed(p)).toEqual(["wazir-1"]);
  cpSync(p.root, p.path("../copy"), { recursive: true });
  for (const name of readdirSync(p.root)) rmSync(p.path(name), { recursive: true });
  cpSync(p.path("../copy"), p.root, { recursive: true });
  expect(listed(p)).toEqual([]);
});

test("a checkpoint outlasts its commit, and takes no secret from it", () => {
  const files = { "same.txt": "same", "gone.txt": "gone", ".env": "KEY=hunter2hunter2" };
  const p = watched(CHECKPOINTS, { ...files, "src/x.js": "first" });
  p.prompt();
  for (const name of ["src/x.js", "added.txt", ".env"]) p.write(name, "amended");
  rmSync(p.path("gone.txt"));
  p.git("add", ".");
  p.git("commit", "--amend", "-m", "Another");
  p.stop();
  dropOldCommits(p);
  p.write("same.txt", "later");
  expect(p.wazir(["checkpoint", "restore", "1", "--remove-new"]).code).toBe(0);
  expect(["src/x.js", "gone.txt", "same.txt"].map(p.read)).toEqual(["first", "gone", "same"]);
  expect([p.exists("added.txt"), p.exec("grep", ["-r", "hunter2", p.home]).code]).toEqual([false, 1]);
});

test("where the commit went before the next checkpoint, a restore fails, and names what it leaves", () => {
  const p = watched(CHECKPOINTS);
  p.prompt();
  for (const name of ["src/x.js", "added.txt"]) p.write(name, "amended");
  p.git("commit", "-a", "--amend", "-m", "Another");
  dropOldCommits(p);
  const { code, stdout } = p.wazir(["checkpoint", "restore", "1", "--remove-new"]);
  expect([code, stdout.match(/(?<=^skipped +)[^:\s]+/gm)]).toEqual([1, ["commit", "added.txt", "src/x.js"]]);
  expect(stdout).not.toContain("in place");
  expect(["src/x.js", "added.txt"].map(p.read)).toEqual(["amended", "amended"]);
});

test.each(["changed", "untracked"])("a large protected file that is %s outlasts its commit", (how) => {
  const p = watched("[input]", { "input/big": "x".repeat(2_000_000) });
  p.prompt();
  const change = () => p.call("make", () => p.write("input/big", "script"));
  if (how === "changed") change();
  else p.git("rm", "--cached", "input/big");
  p.git("commit", "-a", "--amend", "-m", "Another");
  dropOldCommits(p);
  p.prompt();
  if (how === "untracked") change();
  expect([p.wazir(["restore"]).code, p.read("input/big").length]).toEqual([0, 2_000_000]);
});

test("in a partial clone nothing is fetched, and a restore needs no remote", () => {
  const p = watched(CHECKPOINTS, { "far/away.txt": "far", "src/x.js": "first" });
  p.git("config", "uploadpack.allowFilter", "true");
  renameSync(p.root, p.path("../origin"));
  mkdirSync(p.root);
  p.git("clone", "--filter=blob:none", "--sparse", `file://${p.path("../origin")}`, ".");
  p.git("sparse-checkout", "set", ".wazir", "input", "src");
  const packs = readdirSync(p.path(".git/objects/pack"));
  p.prompt();
  expect(readdirSync(p.path(".git/objects/pack"))).toEqual(packs);

  rmSync(p.path("../origin"), { recursive: true });
  p.write("src/x.js", "later");
  expect(p.wazir(["checkpoint", "restore", "1", "--remove-new"]).code).toBe(0);
  expect([p.read("src/x.js"), p.git("status", "--short").stdout]).toEqual(["first", ""]);
});
