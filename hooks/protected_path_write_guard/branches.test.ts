import { expect, test } from "vitest";
import { watched } from "../../tooling/test/versions/support.ts";

const FILE = "input/a.txt";
const [OF_A, OF_B] = ["1\n2\n3\n4\n5\n", "b\n2\n3\n4\n5\n"];

/** On `a`, which is as `main`. The branch `b` has its own first line, and `./edit` changes the last. */
function onBranch() {
  const p = watched("[input]", { [FILE]: OF_A, ".gitignore": "edit\n" });
  p.script("edit", `#!/bin/sh\nsed s/5/script/ ${FILE} > new; cat new > ${FILE}; rm new\n`);
  p.git("config", "user.name", "Test");
  p.git("config", "user.email", "test@example.com");
  p.git("switch", "-c", "b");
  p.write(FILE, OF_B);
  p.git("commit", "-am", "B");
  p.git("switch", "-c", "a", "main");
  p.prompt();
  const human = (line) => expect(p.exec("sh", ["-ec", line]).code).toBe(0);
  return {
    ...p,
    human,
    /** Runs the line, and says whether the agent is told of a change. */
    agent(line) {
      // A stash of a protected file is denied where the line shows it.
      const { told, denied } = p.call(line.replaceAll("git stash", "./stash"), () => human(line));
      expect(denied).toBeUndefined();
      return told !== undefined;
    },
    isHeld: () => p.prompt() && p.stop() !== undefined,
    restored() {
      expect(p.wazir(["restore"]).code).toBe(0);
      return p.exists(FILE) && p.read(FILE);
    },
  };
}

test.each([
  ["b", OF_B],
  ["main", OF_A],
])("a committed change stays with its branch, and is not on %s", (other, text) => {
  const p = onBranch();
  p.write(FILE, `human\n${OF_A}`);
  expect(p.agent("./edit && git commit -am Edit")).toBe(true);
  expect([p.agent(`git switch ${other}`), p.isHeld(), p.restored()]).toEqual([false, false, text]);
  expect([p.agent("git switch a"), p.isHeld()]).toEqual([true, true]);
  // No hook runs between these.
  p.human(`git switch ${other}`);
  expect(p.restored()).toBe(text);
  p.human("git switch a");
  expect([p.restored(), p.isHeld()]).toEqual([`human\n${OF_A}`, false]);
});

test.each(["b", "main"])("a change that is committed and left for %s in one call waits there", (other) => {
  const p = onBranch();
  expect([p.agent(`./edit; git commit -am Edit; git switch ${other}`), p.isHeld()]).toEqual([false, false]);
  expect([p.agent("git switch a"), p.restored()]).toEqual([true, OF_A]);
});

test.each([
  "git commit -am Edit",
  "git switch -c new",
  "git switch -c new; git commit -am Edit",
  "git commit -am Edit; git switch -c new",
  "git commit -am Edit; git branch -m renamed",
  "git commit -am Edit; git switch --detach; git commit --amend -m Other",
  "git commit -am Edit; git switch main; git cherry-pick a",
  "git switch main",
  "git commit -am Edit; mv .git ../gone",
  "mv .git ../gone; git init -b other; git add .; git -c user.name=T -c user.email=t@example.com commit -m New",
])("`%s` excuses nothing", (line) => {
  const p = onBranch();
  p.agent("./edit");
  p.agent(line);
  expect([p.isHeld(), p.restored(), p.isHeld()]).toEqual([true, OF_A, false]);
});

test.each([
  ["agent", "git stash; git switch b; git stash pop"],
  ["human", "git stash; git switch b; git stash pop"],
  ["agent", "git switch -m b"],
  ["agent", "git commit -am Edit; git switch b; git merge a -m Merge"],
])("a change that the %s takes along by `%s` is restored to that branch's bytes", (who, line) => {
  const p = onBranch();
  p.agent("./edit");
  p[who](line);
  expect([p.isHeld(), p.restored(), p.isHeld()]).toEqual([true, OF_B, false]);
});

test("a stashed change is reported again when it is popped, on any branch", () => {
  const p = onBranch();
  p.agent("./edit");
  expect([p.agent("git stash && git switch b"), p.isHeld()]).toEqual([false, false]);
  expect([p.agent("git stash pop"), p.restored()]).toEqual([true, OF_B]);
  expect([p.agent("git switch a"), p.isHeld()]).toEqual([false, false]);
});

test.each(["", "* text eol=crlf\n"])("a change after a switch is restored to the new branch: %j", (rule) => {
  const p = onBranch();
  p.write(".git/info/attributes", rule);
  expect(p.agent("git switch b && ./edit")).toBe(true);
  expect([p.restored(), p.isHeld()]).toEqual([rule ? OF_B.replaceAll("\n", "\r\n") : OF_B, false]);
});

test("a branch that has had the same bytes all along does not have the change", () => {
  const p = onBranch();
  p.human("git switch b; GIT_COMMITTER_DATE=2020-01-01T00:00:00 git commit --amend -m Old; git switch a");
  p.script("edit", `#!/bin/sh\ngit show b:${FILE} > ${FILE}\n`);
  p.prompt();
  expect(p.agent("./edit; git commit -am Edit")).toBe(true);
  expect([p.agent("git switch b"), p.isHeld(), p.restored()]).toEqual([false, false, OF_B]);
});

test("restore does not take back the human's own switch", () => {
  const p = onBranch();
  p.human("git switch b");
  expect(p.restored()).toBe(OF_B);
});

test("a removed file is not put on a branch that never had it", () => {
  const p = onBranch();
  p.human(`git switch -c without; git rm ${FILE}; git commit -m Without; git switch a`);
  p.script("edit", `#!/bin/sh\nrm ${FILE}\n`);
  p.prompt();
  p.agent("./edit; git commit -am Remove");
  p.agent("git switch without");
  expect([p.isHeld(), p.restored()]).toEqual([false, false]);
  expect([p.agent("git switch a"), p.restored()]).toEqual([true, OF_A]);
});

test("a restore on one branch leaves the change standing on another, and accept is for all", () => {
  const p = onBranch();
  p.agent("./edit; git commit -am Edit");
  p.agent("git switch -c new");
  p.restored();
  expect([p.agent("git commit -am Undo; git switch -c newer"), p.isHeld()]).toEqual([false, false]);
  expect(p.agent("git switch a")).toBe(true);
  p.agent("git switch -c newest");
  p.wazir(["accept"]);
  expect([p.agent("git switch b"), p.agent("git switch a"), p.isHeld()]).toEqual([false, false, false]);
});

test("a change stays with its branch where git keeps no reflog", () => {
  const p = onBranch();
  p.human("git config core.logAllRefUpdates false; rm -r .git/logs");
  p.agent("./edit; git commit -am Edit");
  expect([p.agent("git switch b"), p.restored()]).toEqual([false, OF_B]);
  expect([p.agent("git switch a"), p.restored()]).toEqual([true, OF_A]);
});
