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

test("it works through the dispatcher, and unreadable input closes", () => {
  const p = guardedProject("hooks: [{ use: branch_guard }]");
  expect(callTool(p, "git commit -m a").reason).toContain(COMMIT);
  expect(callTool(p, ["Bash", {}]).decision).toBe("deny");
});
