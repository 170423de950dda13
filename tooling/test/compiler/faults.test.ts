import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, WAZIR, type TestProject } from "../support/project.ts";
import { build, MANIFEST, manifest, rule, snapshot } from "./support.ts";

const OLD = manifest(["claude"], [rule("kept"), rule("old", { host_fallback: "wrapper_command" })]);
const NEW = manifest(["claude", "gemini"], [rule("kept"), rule("new", { deny: undefined, run: "true" })]);

/** A build in which the nth call of one `fs` function inside exports/ meets this fault. */
function buildWithFault(p: TestProject, call: string, nth: number, fault: string) {
  const preload = join(p.home, "fault.cjs");
  fs.writeFileSync(
    preload,
    `const fs = require("node:fs"), real = fs.${call}; let calls = 0;
     fs.${call} = (...args) => { if (String(args[0]).includes("exports") && ++calls === ${nth}) ${fault}; return real(...args); };`,
  );
  return p.exec(process.execPath, ["--require", preload, WAZIR, "export", "build"]);
}

function builtFrom(text: string) {
  const p = project({ [MANIFEST]: text });
  build(p);
  return p;
}

test("a build that runs out of space changes nothing", () => {
  const p = builtFrom(OLD);
  const before = snapshot(p);
  p.write(MANIFEST, NEW);
  const { code, stderr } = buildWithFault(p, "writeFileSync", 8, `throw new Error("ENOSPC: no space left")`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: cannot write to .*exports: ENOSPC: no space left\n$/);
  expect(snapshot(p)).toEqual(before);
});

test("wherever a build is killed, each file is whole, and the next build finishes or undoes the job", () => {
  const p = builtFrom(OLD);
  const before = snapshot(p);
  const after = snapshot(builtFrom(NEW));
  fs.cpSync(p.path("exports"), p.path("saved"), { recursive: true });

  let kills = 0;
  for (;;) {
    p.write(MANIFEST, NEW);
    if (buildWithFault(p, "renameSync", kills + 1, `process.kill(process.pid, "SIGKILL")`).code === 0) break;
    kills++;
    const left = snapshot(p);
    for (const path of Object.keys({ ...before, ...after }).filter((path) => !path.startsWith("."))) {
      expect([before[path], after[path]].includes(left[path]), path).toBe(true);
    }

    const goesOn = kills % 2 === 0;
    p.write(MANIFEST, goesOn ? NEW : OLD);
    build(p);
    expect(snapshot(p)).toEqual(goesOn ? after : before);
    fs.rmSync(p.path("exports"), { recursive: true });
    fs.cpSync(p.path("saved"), p.path("exports"), { recursive: true });
  }
  expect(kills).toBeGreaterThan(5);
});
