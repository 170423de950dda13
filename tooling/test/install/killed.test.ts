import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, WAZIR, type TestProject } from "../support/project.ts";
import { CLAUDE, CODEX, command, group, json, manifest, MANIFEST, run, snapshot } from "./support.ts";

/** Kills the process at its Nth change to the project. A write is left half done. */
const KILLER = `
const fs = require("node:fs");
let left = Number(process.env.KILL_AT);
for (const name of ["writeFileSync", "renameSync", "mkdirSync", "rmSync", "rmdirSync", "chmodSync"]) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (String(path).startsWith(process.cwd()) && --left === 0) {
      if (name === "writeFileSync") real(path, rest[0].slice(0, rest[0].length / 2), rest[1]);
      process.kill(process.pid, "SIGKILL");
    }
    return real(path, ...rest);
  };
}`;

/** Every change when `WAZIR_THOROUGH` is set, and else a sample. */
const STEP = process.env.WAZIR_THOROUGH ? 1 : 7;

function killAtEachChange(p: TestProject, action: string) {
  const [killer, start] = [join(p.home, "killer.cjs"), join(p.home, "start")];
  fs.writeFileSync(killer, KILLER);
  fs.cpSync(p.root, start, { recursive: true });
  const before = snapshot(p);
  run(p, action);
  const after = snapshot(p);

  for (let change = 1; ; change += STEP) {
    fs.rmSync(p.root, { recursive: true });
    fs.cpSync(start, p.root, { recursive: true });
    const { code } = p.exec(process.execPath, ["-r", killer, WAZIR, action], {
      env: { KILL_AT: `${change}` },
    });
    if (code === 0) return change - 1;

    const now = snapshot(p);
    for (const [host, file] of Object.entries({ claude: CLAUDE, codex: CODEX })) {
      expect([before[file], after[file]], `${action}, change ${change}`).toContain(now[file]);
      if (now[file]?.includes("hook.cjs")) expect(now).toHaveProperty([`.wazir/plans/${host}.json`]);
    }
    run(p, action);
    expect(snapshot(p), `${action}, change ${change}`).toEqual(after);
  }
}

test(
  "a killed install or uninstall leaves each config whole, and the next finishes the job",
  { timeout: 300_000 },
  () => {
    const hooks = { Stop: [group(undefined, command("make"), { type: "prompt", prompt: "Done?" })] };
    const p = project({ [MANIFEST]: manifest("claude, codex"), [CLAUDE]: json({ hooks }) });
    run(p, "import");
    const original = snapshot(p);
    expect(killAtEachChange(p, "install")).toBeGreaterThan(20);
    expect(killAtEachChange(p, "uninstall")).toBeGreaterThan(20);
    expect(snapshot(p)).toEqual(original);
  },
);
