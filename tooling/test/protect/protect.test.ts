import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { project, REPO } from "../support/project.ts";

const [USER, OTHER, STAFF] = [54321, 54322, 54320];
const IS_ROOT = process.getuid?.() === 0;
/** Root with the power to become another user, who can then start this Node. */
const CAN_SWITCH = IS_ROOT && spawnSync(process.execPath, ["-v"], { uid: USER, gid: USER }).status === 0;

const MANIFEST = `manifest_version: 1
hosts: [claude, copilot]
hooks:
  - { id: no_publish, trigger: pre_tool, match: { command: npm publish }, deny: No. }
  - { id: check, trigger: stop, run: "sh tools/ci/check.sh" }
`;

/** An installed project, which under root is given to an ordinary user. */
function usersProject(prepare: (p: ReturnType<typeof project>) => void = () => {}) {
  const p = project({ "wazir.manifest.yaml": MANIFEST, "tools/ci/check.sh": "true\n", "README.md": "" });
  const base = dirname(p.root);
  const records = join(base, "records");
  prepare(p);
  p.git("init", "--quiet");
  expect(p.wazir(["install"]).code).toBe(0);
  // The checkout may lie where that user cannot read.
  fs.cpSync(join(REPO, "dist"), join(base, "dist"), { recursive: true });
  if (CAN_SWITCH) {
    fs.chmodSync(base, 0o755);
    p.exec("chown", ["-hR", `${USER}:${USER}`, p.root, p.home]);
  }
  const env = { ...p.env, WAZIR_PROTECT_DIR: records, CLI: join(base, "dist/wazir.cjs") };
  const ids = CAN_SWITCH ? { uid: USER, gid: USER } : {};
  const user = (line: string) =>
    spawnSync("sh", ["-c", line], { ...ids, cwd: p.root, env, encoding: "utf8" });

  return {
    ...p,
    base,
    records,
    user,
    sudo: (...args: string[]) => p.wazir(args, { env }),
    status: () => JSON.parse(user('node "$CLI" protect status --json').stdout),
    owners: (folder = p.root) =>
      [".", ...fs.readdirSync(folder, { recursive: true, encoding: "utf8" })].sort().map((file) => {
        const { uid, gid, mode } = fs.lstatSync(join(folder, file));
        return `${uid}:${gid} ${mode.toString(8)} ${file}`;
      }),
  };
}

test.skipIf(IS_ROOT && !CAN_SWITCH)("without root it says what it would change, and changes nothing", () => {
  const p = usersProject();
  const before = p.owners();
  const { status, stdout, stderr } = p.user('node "$CLI" protect enable --group $(id -g)');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^wazir\.manifest\.yaml +\d+:\d+ 6\d\d +0:\d+ 644$/m);
  expect(stderr).toContain("nothing was changed: this needs root");
  expect(p.owners()).toEqual(before);
  expect(fs.existsSync(p.records)).toBe(false);
  expect(p.status().state).toBe("off");
});

describe.skipIf(!CAN_SWITCH)("as root", () => {
  test("the user can change no policy file, can still work, and gets all back as it was", () => {
    const p = usersProject(({ path, write }) => {
      write(".claude/settings.local.json", "{}");
      fs.chmodSync(path(".claude/settings.local.json"), 0o600);
      fs.chmodSync(path("tools/ci/check.sh"), 0o777);
    });
    const [before, home] = [p.owners(), p.owners(p.home)];
    expect(p.sudo("protect", "enable", "--dry-run").code).toBe(0);
    expect(p.owners()).toEqual(before);

    const enabled = p.sudo("protect", "enable");
    expect(p.status()).toEqual({ state: "on", open: [], gaps: [] });
    expect(p.sudo("protect", "enable").stdout).toBe("There is nothing to change.\n");
    expect(p.owners(p.home)).toEqual(home);

    const refused = [
      "echo >> wazir.manifest.yaml",
      "rm -f wazir.manifest.yaml",
      "echo > new && mv -f new wazir.manifest.yaml",
      "echo >> .wazir/hook.cjs",
      "echo > .wazir/plans/new.json",
      "mv .wazir aside",
      "mv .claude aside",
      "echo {} > .claude/settings.local.json",
      "mkdir -p .github/copilot && echo {} > .github/copilot/settings.json",
      "echo >> tools/ci/check.sh",
      "mv tools/ci tools/aside",
      "chmod -t .",
      'node "$CLI" protect disable',
    ];
    expect(refused.filter((line) => p.user(line).status === 0)).toEqual([]);
    expect(p.user('node "$CLI" uninstall').stderr).toContain("sudo wazir protect disable");
    const allowed = [
      "rm new && cp README.md new && mv new README.md",
      "echo > tools/ci/other.sh && rm tools/ci/other.sh",
      "cat .claude/settings.local.json",
      `${/git config.*/.exec(enabled.stdout)} && git status`,
      'node "$CLI" install --check',
    ];
    expect(allowed.filter((line) => p.user(line).status !== 0)).toEqual([]);
    const call = { session_id: "s", tool_name: "Bash", tool_input: { command: "npm publish" } };
    const answer = p.user(`echo '${JSON.stringify(call)}' | node .wazir/hook.cjs claude PreToolUse`);
    expect(answer.stdout).toContain('"deny"');

    expect(p.sudo("protect", "disable").code).toBe(0);
    expect(p.owners()).toEqual(before);
    expect(fs.readdirSync(p.records)).toEqual([]);
  });

  test("no link leads it out of the project; one that stays inside is held with its target", () => {
    const p = usersProject(({ home, path, write }) => {
      fs.mkdirSync(join(home, "claude"));
      fs.symlinkSync(join(home, "claude"), path(".claude"));
      fs.linkSync(path("tools/ci/check.sh"), join(home, "check.sh"));
      write("policy/main.yaml", MANIFEST);
      fs.rmSync(path("wazir.manifest.yaml"));
      fs.symlinkSync("main.yaml", path("policy/current"));
      fs.symlinkSync("policy/current", path("wazir.manifest.yaml"));
    });
    const [before, home] = [p.owners(), p.owners(p.home)];
    const { stdout } = p.sudo("protect", "enable");
    expect(stdout).toContain("Left out: .claude is a link to outside the project.");
    expect(stdout).toContain("Left out: tools/ci/check.sh has a second hard link.");
    expect(p.status().state).toBe("partial");
    expect(p.owners(p.home)).toEqual(home);
    for (const line of [
      "echo >> policy/main.yaml",
      "rm -f wazir.manifest.yaml",
      "rm -f policy/current",
      "rm -f .claude",
    ]) {
      expect(p.user(line).status).not.toBe(0);
    }

    p.sudo("protect", "disable");
    expect(p.owners()).toEqual(before);
  });

  test("a run that was cut short is finished, and what root has installed meanwhile is given back too", () => {
    const p = usersProject();
    p.sudo("protect", "enable");
    fs.chownSync(p.path(".wazir/hook.cjs"), USER, USER);
    expect(p.status()).toMatchObject({ state: "partial", open: [".wazir/hook.cjs"] });
    p.sudo("protect", "enable");
    expect(p.status().state).toBe("on");

    p.write(".wazir/modules/new.cjs", "");
    p.write("wazir.manifest.yaml", "broken: [");
    expect(p.sudo("protect", "disable").code).toBe(0);
    expect(p.owners().filter((line) => !line.startsWith(`${USER}:${USER} `))).toEqual([]);
  });

  test("it believes no record that the user could have written, or that it does not understand", () => {
    const p = usersProject();
    p.sudo("protect", "enable");
    const locked = p.owners();
    const record = join(p.records, fs.readdirSync(p.records)[0] as string);
    const refusal = () => p.sudo("protect", "disable").stderr;

    fs.chownSync(record, USER, USER);
    expect(refusal()).toContain("is not root's alone");
    fs.chownSync(record, 0, 0);
    fs.writeFileSync(
      record,
      JSON.stringify({ version: 1, paths: { "../home": { uid: 1, gid: 1, mode: 0 } } }),
    );
    expect(refusal()).toContain("is damaged");
    fs.writeFileSync(record, JSON.stringify({ version: 2 }));
    expect(refusal()).toContain("a newer Wazir");
    expect(p.owners()).toEqual(locked);
  });

  /** The project's group is `staff`, which has another member. The system's accounts are played by two scripts. */
  function inSharedGroup(ownGroup: string) {
    const p = usersProject(({ path, write }) => {
      write(".claude/settings.local.json", "{}");
      fs.chmodSync(path(".claude/settings.local.json"), 0o600);
    });
    p.exec("chown", ["-hR", `${USER}:${STAFF}`, p.root]);
    p.write("../passwd", `me:x:${USER}:${STAFF}\nother:x:${OTHER}:${STAFF}\n`);
    p.write("../group", `staff:x:${STAFF}:\n${ownGroup}\n`);
    p.script(
      "../bin/getent",
      `#!/bin/sh\nfor key; do :; done; [ $# = 1 ] && key=x\ngrep -E "(^|:)$key:" "${p.base}/$1"`,
    );
    p.script("../bin/id", `#!/bin/sh\necho ${STAFF} ${USER}`);
    const env = { WAZIR_PROTECT_DIR: p.records, PATH: `${p.base}/bin:${p.env.PATH}` };
    const can = (uid: number, gid: number) =>
      ["cat .claude/settings.local.json", "echo > new && rm new"].map(
        (line) => spawnSync("sh", ["-c", line], { uid, gid, cwd: p.root }).status === 0,
      );
    return { ...p, can, protect: (...args: string[]) => p.wazir(["protect", ...args], { env }) };
  }

  test("others in a path's group gain nothing: the owner's private group takes its place", () => {
    const p = inSharedGroup(`me:x:${USER}:me`);
    const before = p.owners();
    expect(p.protect("enable").stdout).toContain("Protection is on");
    expect(p.can(OTHER, STAFF)).toEqual([false, false]);
    expect(p.can(USER, USER)).toEqual([true, true]);
    p.protect("disable");
    expect(p.owners()).toEqual(before);

    fs.chmodSync(p.root, 0o750);
    expect(p.protect("enable").stderr).toContain("--group <name>");
  });

  test.each(["", `me:x:${USER}:me,other`])("with no private group (%j), it needs one named", (ownGroup) => {
    const p = inSharedGroup(ownGroup);
    const before = p.owners();
    expect(p.protect("enable")).toMatchObject({ code: 1, stderr: expect.stringContaining("--group <name>") });
    expect(p.protect("enable", "--group", "typo").stderr).toContain('there is no group "typo"');
    expect(p.owners()).toEqual(before);

    expect(p.protect("enable", "--group", "staff").code).toBe(0);
    expect(p.can(OTHER, STAFF)).toEqual([true, true]);
    p.protect("disable");
    expect(p.owners()).toEqual(before);
  });

  test("it refuses to shut the owner out, and to take the user's state", () => {
    const p = usersProject();
    const nobody = Number(p.exec("id", ["-u", "nobody"]).stdout);
    fs.chownSync(p.root, nobody, 0);
    expect(p.sudo("protect", "enable", "--group", "0").stderr).toContain("is not in group 0");
    fs.mkdirSync(p.path(".wazir/projects"));
    expect(p.sudo("protect", "enable").stderr).toContain("also holds Wazir's state");
    expect(fs.statSync(p.root).uid).toBe(nobody);
  });
});

test.skipIf(!CAN_SWITCH)(
  "a protected project that is moved stays on record, and a copy says what it is",
  () => {
    const p = usersProject();
    const before = p.owners();
    p.sudo("protect", "enable");
    const [moved, copy] = [join(p.base, "moved"), join(p.base, "copy")];
    p.exec("cp", ["-a", p.root, copy]);
    fs.renameSync(p.root, moved);
    fs.mkdirSync(p.root);
    expect(p.sudo("-C", copy, "protect", "status").stdout).toMatch(/partly on[^]*chown -R/);
    expect(p.sudo("-C", moved, "protect", "status").stdout).toContain("Protection is on");
    p.sudo("-C", moved, "protect", "disable");
    expect([p.owners(moved), fs.readdirSync(p.records)]).toEqual([before, []]);
  },
);
