import { spawn } from "node:child_process";
import { once } from "node:events";
import { readlinkSync, rmSync, symlinkSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { TOKEN, withHooks } from "../../tooling/test/support/memory.ts";

/** The user's state: every file outside `.git`, and in it all but objects and Wazir's own. */
const LISTING = `find . -type f ! -path './.git/objects/*' ! -path './.git/*wazir*' ! -path './.wazir/*' -exec cksum {} + | sort`;

function repository({ commit = true, options = {} } = {}) {
  const files = { "a.txt": "one\n", ".gitignore": "*.log\nexports\n.wazir\n" };
  const p = withHooks([{ use: "auto_checkpoint", with: options }], ["claude"], files);
  p.git("init", "-b", "main");
  p.git("config", "user.useConfigOnly", "true");
  if (commit) {
    p.git("add", ".");
    p.git("commit", "-m", "Start");
  }
  const state = () => p.exec("sh", ["-c", LISTING]).stdout;
  const refs = () =>
    p.git("for-each-ref", "--format=%(refname)", "refs/wazir").stdout.split("\n").slice(0, -1);
  return {
    ...p,
    state,
    refs,
    saved: (path: string) => p.git("show", `${refs().at(-1)}:${path}`).stdout,
    checkpoint: (...args: string[]) => p.wazir(["checkpoint", ...args]),
    /** Stops, and expects silence and the same bytes. */
    stop(fields = {}) {
      const before = state();
      expect(p.send("Stop", fields)).toMatchObject({ code: 0, stdout: "" });
      expect(state()).toBe(before);
    },
    startStop() {
      const child = spawn(process.execPath, [".wazir/hook.cjs", "claude", "Stop"], {
        cwd: p.root,
        env: p.env,
      });
      child.stdin.end('{"session_id":"s1"}');
      return child;
    },
  };
}

test("saves staged, unstaged and untracked work once, and touches nothing", () => {
  const p = repository();
  p.stop();
  expect(p.refs()).toEqual([]);

  p.write("a.txt", "stashed\n");
  p.git("stash");
  p.write("a.txt", "staged\n");
  p.git("add", "a.txt");
  p.git("update-index", "--split-index", "--assume-unchanged", "a.txt");
  p.git("init", "nested");
  p.git("config", "commit.gpgSign", "true");
  p.script(".git/hooks/reference-transaction", "#!/bin/sh\nexit 1\n");
  for (const path of ["a.txt", "new.txt", "a.log"]) p.write(path, "two\n");
  p.stop({ last_assistant_message: `Used ${TOKEN} here. More.` });
  p.stop();

  expect(p.refs()).toEqual(["refs/wazir/checkpoints/v1/main/wazir/1"]);
  expect(["a.txt", "new.txt", "a.log"].map(p.saved)).toEqual(["two\n", "two\n", ""]);
  expect(p.checkpoint("list").stdout).toMatch(/^wazir-1 .* Used (?!ghp_a1B2).* here.\n$/);
});

test("needs no commit, and keeps the latest few under its prefix", () => {
  const p = repository({ commit: false, options: { prefix: "acme", max_checkpoints: 2 } });
  for (const text of "abc") {
    p.write("a.txt", text);
    p.stop();
  }
  const { checkpoints } = JSON.parse(p.checkpoint("list", "--json").stdout);
  expect(checkpoints.map(({ name }) => name)).toEqual(["acme-3", "acme-2"]);
  expect(p.checkpoint("restore", "1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("acme-3, acme-2"),
  });
});

test("works in a merge with a conflict, and apart in a linked worktree", () => {
  const p = repository();
  p.git("worktree", "add", "../side");
  p.write("../side/a.txt", "theirs\n");
  p.git("-C", "../side", "commit", "-am", "Theirs");
  p.write("a.txt", "ours\n");
  p.git("commit", "-am", "Ours");
  p.git("merge", "side");
  p.stop();
  expect(p.saved("a.txt")).toContain("<<<<<<<");

  p.write("../side/b.txt", "side\n");
  p.stop({ cwd: p.path("../side") });
  expect(p.checkpoint("list").stdout.trim().split("\n")).toHaveLength(1);
  expect(p.wazir(["-C", "../side", "checkpoint", "diff"]).stdout).toBe(
    "Nothing has changed since wazir-1.\n",
  );
});

test("stops at once make one checkpoint", async () => {
  const p = repository();
  p.write("new.txt", "a");
  const before = p.state();
  await Promise.all([1, 2, 3, 4].map(() => once(p.startStop(), "close")));
  expect([p.refs().length, p.state()]).toEqual([1, before]);
  expect(p.entries("decision").map(({ hooks }) => hooks[0].result)).toEqual(Array(4).fill("pass"));
});

test("killed midway it leaves all as it was, and the next stop works", async () => {
  const p = repository();
  // The filter holds `git add` in the middle of its work, and tells its pid. It ends with the test's folder.
  p.write(".git/info/attributes", "new.txt filter=hold");
  const hold = "echo $PPID > ~/git; while [ -e ~/git ]; do sleep 0.05; done";
  p.git("config", "filter.hold.clean", `[ -e ~/git ] || { ${hold}; }; cat`);
  p.write("new.txt", "a");
  p.write(".git/refs/wazir/checkpoints/v1/main/wazir/1.lock", "");
  const before = p.state();
  const child = p.startStop();
  await vi.waitFor(() => expect(p.read("../home/git")).toMatch(/\d\n/), 20_000);
  child.kill("SIGKILL");
  process.kill(Number(p.read("../home/git")), "SIGKILL");

  expect([p.refs(), p.state()]).toEqual([[], before]);
  p.stop();
  expect(p.saved("new.txt")).toBe("a");
});

test("restore brings back an untracked file, and can itself be undone", () => {
  const p = repository();
  p.write("docs/[new] é.txt", "untracked\n");
  symlinkSync("a.txt", p.path("link"));
  p.stop();
  p.exec("rm", ["-r", "docs", "link"]);
  p.write("a.txt", "later\n");
  p.write("later.txt", "later\n");
  expect(p.checkpoint("diff").stdout).toMatch(/-one\n\+later[^]*-untracked/);

  const index = p.read(".git/index");
  expect(p.checkpoint("restore", "wazir-1").stdout).toMatch(/kept +later.txt\n.*saved as wazir-2/);
  expect(["docs/[new] é.txt", "a.txt", "later.txt"].map(p.read)).toEqual(["untracked\n", "one\n", "later\n"]);
  expect([readlinkSync(p.path("link")), p.read(".git/index")]).toEqual(["a.txt", index]);

  p.checkpoint("restore", "2", "--remove-new");
  expect([p.read("a.txt"), p.exists("docs/[new] é.txt")]).toEqual(["later\n", false]);
});

test("restore saves the ignored files in its way, and refuses if it cannot", () => {
  const p = repository();
  for (const path of ["env", "out", "dir/a", "repo"]) p.write(path, "then");
  p.stop();
  p.exec("rm", ["-r", "out", "dir", "repo"]);
  p.write(".gitignore", "env\nout\ndir\n*.log\nexports\n.wazir\n");
  const ignored = ["env", "out/deep/a", "dir"];
  for (const path of [...ignored, "a.log", "repo/work"]) p.write(path, "now");
  p.git("init", "repo");

  const before = p.state();
  expect(p.checkpoint("restore", "1").stderr).toContain("cannot be saved, so nothing was restored");
  expect(p.state()).toBe(before);

  rmSync(p.path("repo"), { recursive: true });
  expect(p.checkpoint("restore", "1", "--remove-new").code).toBe(0);
  expect(["env", "out", "dir/a", "a.log"].map(p.read)).toEqual(["then", "then", "then", "now"]);
  expect(ignored.map(p.saved)).toEqual(["now", "now", "now"]);
});

test("outside git it does nothing, in a subfolder it keeps to it, and a broken repository only warns", () => {
  const p = withHooks(["auto_checkpoint"]);
  expect(p.send("Stop").stdout).toBe("");
  expect(p.wazir(["checkpoint", "list"]).stderr).toContain("not in a git repository");

  p.git("init", "..");
  p.write("../outside.txt", "a");
  p.send("Stop");
  const [{ commit }] = JSON.parse(p.wazir(["checkpoint", "list", "--json"]).stdout).checkpoints;
  expect(p.git("-C", "..", "ls-tree", "-z", "--name-only", commit).stdout).toBe("my [prøject]\0");

  p.write("../.git/index", "broken");
  expect(p.send("Stop").json).toEqual({ systemMessage: expect.stringContaining("git ls-files failed") });
});
