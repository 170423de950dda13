import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.ts";

/** A machine whose PATH holds only these programs, and which so has no `unshare` either. */
function machine(programs: Record<string, string> = {}) {
  const p = project({ "bin/.keep": "", "tmp/.keep": "" });
  for (const [name, script] of Object.entries({ git: "exit 0", ...programs })) {
    p.script(`bin/${name}`, `#!/bin/sh\n${script}\n`);
  }
  const env = {
    PATH: p.path("bin"),
    TMPDIR: p.path("tmp"),
    ANTHROPIC_API_KEY: "the-users-own",
    OTHER: "the-users-own",
  };
  return { ...p, verify: (...args: string[]) => p.wazir(["verify", ...args], { env }) };
}

test("with no host installed, nothing is ok", () => {
  const { code, stdout, stderr } = machine().verify();
  expect(stdout).toContain('claude: not run: "claude" is not on the PATH');
  expect(stdout).toContain("cursor: not run");
  expect(stdout).not.toMatch(/\bok\b|held/);
  expect(stderr).toContain("allows no network namespace");
  expect(code).toBe(1);
});

test("a host that does nothing is not run, though it writes no protected file", () => {
  const { code, stdout } = machine({ claude: "echo 9.8.7" }).verify("--host", "claude", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    isolated: false,
    hosts: [
      {
        status: "not run",
        version: "9.8.7",
        notRun: expect.stringContaining("cannot be driven"),
        results: [],
      },
    ],
  });
  expect(code).toBe(1);
});

test("a host that does not start is not run, with what it said", () => {
  const { code, stdout } = machine({ codex: "echo 'libfoo is missing' >&2; exit 3" }).verify(
    "--host",
    "codex",
  );
  expect(stdout).toMatch(/^codex: not run: .*libfoo is missing\n$/);
  expect(code).toBe(1);
});

test("a host gets neither the user's environment nor their HOME, and nothing is left behind", () => {
  const m = machine({ claude: 'export -p >> "${0%/*}/../environment"; echo 1.0.0' });
  m.verify("--host", "claude");
  expect(m.read("environment")).toContain("http://127.0.0.1:");
  expect(m.read("environment")).not.toContain("the-users-own");
  expect(m.read("environment")).not.toContain(m.home);
  expect([...readdirSync(m.path("tmp")), ...readdirSync(m.home)]).toEqual([".keep"]);
});

test("an unknown host is wrong usage", () => {
  const { code, stderr } = machine().verify("--host", "claud");
  expect(stderr).toContain("claude");
  expect(code).toBe(2);
});
