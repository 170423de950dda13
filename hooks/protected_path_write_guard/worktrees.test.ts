import { expect, test } from "vitest";
import { SANDBOXED, watched } from "../../tooling/test/versions/support.ts";

const THERE = "../side/input/a.txt";

function withSide() {
  const p = watched("[input]");
  p.git("worktree", "add", "../side");
  p.prompt();
  return p;
}

test.each(["cd ../side && ./script.sh", "git -C ../side apply $(./patches)", "(cd ../side/src; make)"])(
  "`%s` is checked in the worktree that it runs in",
  (line) => {
    const p = withSide();
    const { told } = p.call(line, () => p.write(THERE, "script"));
    expect(told).toContain(`${p.path("../side/input/a.txt")} (changed)`);
    expect(p.stop()).toContain("still changed");
    p.exec("sh", ["-c", /with: (.*)/.exec(told)[1]]);
    expect([p.read(THERE), p.stop()]).toEqual(["one\n", undefined]);
  },
);

test("from a linked worktree the main one is checked, and both are named", () => {
  const p = withSide();
  const there = { cwd: p.path("../side") };
  const files = [THERE, "input/a.txt"];
  const line = `make; cd '${p.root}' && make`;
  p.before(line, there);
  for (const file of files) p.write(file, "script");
  // The host's shell has stayed where the line went.
  expect(p.after(line).told.match(/^- .*/gm)).toHaveLength(2);
  for (const [, command] of p.stop(there).matchAll(/with: (.*)/g)) {
    p.exec("sh", ["-c", command], { cwd: "../side" });
  }
  expect(files.map(p.read)).toEqual(["one\n", "one\n"]);
});

test("the human's edit in a worktree is not laid to a later call elsewhere, and the worktree may go", () => {
  const p = withSide();
  p.call("cd ../side && make");
  expect([p.call("make", () => p.write(THERE, "human")), p.stop()]).toEqual([{}, undefined]);
  expect(p.call("cd ../side && make", () => p.git("worktree", "remove", "-f", "../side"))).toEqual({});
  expect(p.send("Stop")).toEqual({});
});

test("a restore in another worktree that a sandbox stops is done there", () => {
  const p = withSide();
  const line = /with: (.*)/.exec(p.call("cd ../side && make", () => p.write(THERE, "script")).told)[1];
  p.before(line);
  p.after(line, { error: p.exec("sh", ["-c", line], { env: SANDBOXED }).stderr }, "PostToolUseFailure");
  expect(p.read(THERE)).toBe("one\n");
});

test.each([
  ["changes", []],
  ["commits", ["commit", "-am", "Script"]],
])("a line that adds a worktree and %s a protected file in it is noticed", (_, gitArgs) => {
  const p = watched("[input]");
  p.prompt();
  const { told } = p.call("git worktree add ../side && cd ../side && ./script.sh", () => {
    p.git("worktree", "add", "../side");
    for (const file of [THERE, "../side/input/new.txt", "../side/src/x.js"]) p.write(file, "script");
    if (gitArgs.length > 0) p.git("-C", "../side", ...gitArgs);
  });
  expect(told.match(/input\/\S+ \(\w+\)/g).sort()).toEqual([
    "input/a.txt (changed)",
    "input/new.txt (added)",
  ]);
  expect(p.stop()).toContain("still changed");
  p.exec("sh", ["-c", /with: (.*)/.exec(told)[1]]);
  expect([p.read(THERE), p.exists("../side/input/new.txt"), p.stop()]).toEqual(["one\n", false, undefined]);
});

test("what git brings into a worktree that the line adds or moves is nobody's change", () => {
  const p = withSide();
  p.write(THERE, "theirs");
  p.git("-C", "../side", "commit", "-am", "Theirs");
  p.write(THERE, "human");
  const lines = [
    "git worktree add ../a side --detach && cd ../a && git status",
    "git worktree add ../b && cd ../b && git merge side",
    "git worktree add ../c && cd ../c && git merge --no-ff --no-commit side",
    "git worktree add ../d && cd ../d && git switch --detach side && make",
    "git worktree move ../side ../e && cd ../e && make",
  ];
  p.git("config", "user.name", "Test");
  p.git("config", "user.email", "test@example.com");
  for (const line of lines) {
    const run = () => expect(p.exec("sh", ["-c", line.replace("make", "true")]).code).toBe(0);
    expect(p.call(line, run), line).toEqual({});
  }
  expect([p.read("../c/input/a.txt"), p.read("../e/input/a.txt"), p.stop()]).toEqual([
    "theirs",
    "human",
    undefined,
  ]);
});

test("a new worktree is checked where the host's shell has stayed in it", () => {
  const p = watched("[input]");
  p.prompt();
  const line = "git worktree add .trees/a && cd .trees/a && make";
  p.before(line);
  p.git("worktree", "add", ".trees/a");
  p.write(".trees/a/input/a.txt", "script");
  expect(p.after(line, { cwd: p.path(".trees/a") }).told).toContain("input/a.txt (changed)");
});
