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
