import { expect, test } from "vitest";
import { callTool, guardedProject, rulings } from "../../tooling/test/support/guard.ts";

const ID = "branch_guard";
const COMMIT = "guarded branch: no commits on main";
const PUSH = "guarded branch: no pushes to main";

test("on a guarded branch", async () => {
  const p = guardedProject();
  p.git("init", "-b", "main", "../other");
  const expected = {
    "cd src && git commit -m a": COMMIT,
    "git merge fix": COMMIT,
    "git checkout src/app.js && git commit -m a": COMMIT,
    "git push": PUSH,
    'git push -u origin "$(git branch --show-current)"': PUSH,
    "git checkout -b fix && cd src && git commit -m a && git push -u origin HEAD": "pass",
    "git pull; git merge --ff-only origin/main; git push --tags; git push origin main:fix": "pass",
    "git -C ../other commit -m a": "pass",
  };
  expect(await rulings(ID, p, Object.keys(expected))).toEqual(expected);
});

test("on another branch", async () => {
  const p = guardedProject();
  p.git("checkout", "-b", "fix");
  const expected = {
    "git commit -m main && git push": "pass",
    "git push origin main-menu": "pass",
    "git checkout main && git cherry-pick fix": COMMIT,
    "git push origin +fix:refs/heads/main": PUSH,
    "git push origin --delete main": PUSH,
    "git push --all": PUSH,
    "git push origin release/2.1": "guarded branch: no pushes to release/2.1",
  };
  expect(await rulings(ID, p, Object.keys(expected), { branches: ["main", "release/*"] })).toEqual(expected);
});

/** On `fix`, made from the remote's `main` and one commit ahead of it. */
function withRemote() {
  const p = guardedProject("hooks: [{ use: branch_guard }, { use: command_safety }]");
  p.git("commit", "-m", "Start");
  p.git("init", "--bare", "../remote");
  p.git("remote", "add", "origin", "../remote");
  p.git("push", "-u", "origin", "main");
  p.git("switch", "-c", "fix", "origin/main");
  p.git("commit", "--allow-empty", "-m", "Fix");
  return p;
}

test.each([
  ["push.default=current", "git push", "pass"],
  ["push.default=upstream", "git push", PUSH],
  ["push.default=upstream", "git push -u origin fix", PUSH],
  ["push.default=upstream", 'git push origin "$(git branch --show-current)"', PUSH],
  ["push.default=upstream", "git push -u origin HEAD", "pass"],
  ["push.default=upstream", "git push origin fix:fix", "pass"],
  ["push.default=upstream", "git push --tags", "pass"],
  [
    "push.default=upstream",
    "git switch -c new origin/main && git commit --allow-empty -m a && git push",
    PUSH,
  ],
  ["push.default=upstream", "git switch -c my/new && git push -u origin my/new", "pass"],
  ["push.default=simple", "git -c push.default=upstream push", PUSH],
  ["push.default=simple", "git switch -c new origin/main && git push -u origin new", "pass"],
  ["push.default=matching", "git push", "pass"],
  ["remote.origin.push=HEAD:refs/heads/main", "git push", PUSH],
  ["remote.origin.push=refs/heads/fix:refs/heads/main", "git push origin fix", PUSH],
  ["remote.origin.push=HEAD:refs/heads/review", "git push", "pass"],
  ["remote.other.push=HEAD:refs/heads/main", "git push origin", "pass"],
])("with %s, `%s` is judged by where git sends it", (setting, line, ruling) => {
  const p = withRemote();
  p.git("config", ...setting.split("="));
  expect(callTool(p, line).reason?.split("\n")[0] ?? "pass").toBe(ruling);

  const main = () => p.git("-C", "../remote", "rev-parse", "main").stdout;
  const before = main();
  p.exec("sh", ["-c", line.replace("git commit", "git -c user.name=a -c user.email=a@example.com commit")]);
  expect(main() !== before).toBe(ruling === PUSH);
});

test("a push of all matching branches is denied once a guarded one has something new", () => {
  const p = withRemote();
  p.git("config", "push.default", "matching");
  p.git("branch", "-f", "main", "fix");
  expect(callTool(p, "git push").reason).toContain(PUSH);
});

test.each(["remote.origin.push=+refs/heads/*:refs/heads/*", "remote.origin.mirror=true"])(
  "with %s, a bare push is a forced one",
  (setting) => {
    const p = withRemote();
    p.git("config", ...setting.split("="));
    expect(callTool(p, "git push").reason).toContain("git_force_push");
    expect(callTool(p, "git push other").decision).toBe("pass");
  },
);

test("a remote's setting forces a branch that is named without a target, and no other", () => {
  const p = withRemote();
  p.git("config", "remote.origin.push", "+refs/heads/fix:refs/heads/fix");
  const decisions = ["fix", "fix:fix", "other"].map(
    (word) => callTool(p, `git push origin ${word}`).decision,
  );
  expect(decisions).toEqual(["deny", "pass", "pass"]);
});

test("it works through the dispatcher, and unreadable input closes", () => {
  const p = guardedProject("hooks: [{ use: branch_guard }]");
  expect(callTool(p, "git commit -m a").reason).toContain(COMMIT);
  expect(callTool(p, ["Bash", {}]).decision).toBe("deny");
});
