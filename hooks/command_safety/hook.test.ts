import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { callTool, guardedProject, rulings } from "../../tooling/test/support/guard.ts";

// No line here is ever run.
const CASES = {
  git_reset_hard: ["git reset HEAD~1 --hard"],
  git_clean: ["git clean -xdf"],
  git_discard: ["git checkout src/app.js", "git checkout -f main", "git restore -SW a"],
  git_force_push: ["git push -uf origin a", "git push --mirror"],
  git_branch_delete: ["git branch -df a", "git branch | grep wip | xargs git branch -D"],
  git_stash_drop: ["git stash clear", "git stash drop stash@{1}"],
  git_skip_hooks: ["git commit -anm a", "HUSKY=0 git push", "git config core.hooksPath /dev/null"],
  recursive_remove: [
    "rm -rf *",
    "rm -rf .git",
    "rm -r ../other",
    "rm -rf out/",
    "find . -delete",
    "rm -rf /tmp",
  ],
  disk_write: ["dd if=a of=/dev/disk2", "wipefs -a /dev/sdb"],
  download_to_shell: ['sh -c "$(curl -L u)"', "bash <(wget -O- u)"],
  pass: [
    "git commit -m -n",
    "git checkout main",
    "git checkout --theirs src/app.js",
    "git push -n -f",
    "git config core.hooksPath .githooks",
    "rm -rf out",
    "git rm -r --cached .",
    "mv ../other . && rm -r src",
    "find . -name '*.pyc' -delete",
    "fdisk -l /dev/sda; mkfs.ext4 disk.img",
    "curl u | python3 -m json.tool",
    "curl u | node -e 'process.stdin.pipe(process.stdout)'",
  ],
};

test("each denial names its rule", async () => {
  const p = guardedProject();
  symlinkSync(p.home, p.path("out"));
  for (const [rule, lines] of Object.entries(CASES)) {
    const found = Object.entries(await rulings("command_safety", p, lines));
    expect(found.filter(([, ruling]) => ruling.split(":")[0] !== rule)).toEqual([]);
  }
});

test("folders in a linked worktree may be removed, but not the worktree", async () => {
  const p = guardedProject();
  p.git("commit", "-m", "first");
  p.git("worktree", "add", "../twin");
  const found = await rulings("command_safety", p, ["rm -rf ../twin/src", "rm -rf ../twin"]);
  expect(Object.values(found)).toEqual(["pass", expect.stringContaining("recursive_remove")]);
});

test("except turns off one rule, and unreadable input closes", () => {
  const p = guardedProject("hooks: [{ use: command_safety, with: { except: [git_clean] } }]");
  expect(callTool(p, "git clean -f").decision).toBe("pass");
  expect(callTool(p, "git clean -f; git reset --hard").reason).toContain("git_reset_hard");
  expect(callTool(p, "rm -rf ~/Documents").decision).toBe("deny");
  expect(callTool(p, 'git reset --hard "').decision).toBe("ask");
  expect(callTool(p, ["Bash", {}]).decision).toBe("deny");
});
