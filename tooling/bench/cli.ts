import { rmSync } from "node:fs";
import { join } from "node:path";
import { medians, runOnce, type Subject } from "./measure.ts";
import { peer } from "./peers.ts";
import { GUARDS, manifest, project, rules, type Project } from "./projects.ts";
import { faster, slower, type Row, type Suite } from "./report.ts";

const HOSTS = ["claude", "codex", "gemini", "cursor"];
/** rulesync 17 writes no hooks for Gemini CLI, so Copilot CLI is its fourth. */
const RULESYNC_TARGETS = "claudecode,codexcli,copilotcli,cursor";

/** With the path guard, this many hooks. */
export const withHookCount = (count: number): Project =>
  project(manifest(HOSTS, [...GUARDS, ...rules(count - GUARDS.length - 1)]));

function afterRemoving(folders: string[], subject: Subject): Subject {
  const remove = (folder: string): void =>
    rmSync(join(subject.cwd, folder), { recursive: true, force: true });
  return { ...subject, prepare: () => folders.forEach(remove) };
}

export const freshBuild = (made: Project): Subject =>
  afterRemoving(["exports"], made.wazir(["export", "build"], / 0 unchanged/));

function rulesync(count: number): Subject {
  const preToolUse = Array.from({ length: count }, (_, i) => ({
    type: "command",
    matcher: "Bash",
    command: `./rule-${i}.sh`,
  }));
  const made = project({ ".rulesync/hooks.json": JSON.stringify({ version: 1, hooks: { preToolUse } }) });
  const command = ["node", peer(".bin/rulesync"), "generate", "-f", "hooks", "-t", RULESYNC_TARGETS];
  return afterRemoving([".claude", ".codex", ".cursor", ".github"], made.subject(command, /Written 4 /));
}

/** The other commands, on a project that is built and installed. */
function commands(count: number, rounds: number): Row[] {
  const made = withHookCount(count);
  for (const args of [["export", "build"], ["install"]]) runOnce(made.wazir(args));
  const lines = [
    "validate hooks",
    "export build",
    "export check",
    "list",
    "install",
    "install --check",
    "doctor",
    "test",
    "log",
    "explain --shell ls",
  ];
  const subjects = Object.fromEntries(lines.map((line) => [line, made.wazir(line.split(" "))]));
  subjects["run"] = { ...made.wazir(["run", "rule_0"]), stdin: '{"command":"ls"}' };

  const ms = medians<string>({ node: made.emptyNode, ...subjects }, rounds);
  const target = (line: string): number | undefined =>
    line === "validate hooks" && count === 10 ? 3 : undefined;
  return Object.keys(subjects).map((line) =>
    slower(
      `\`${line}\`, ${count.toLocaleString("en")} hooks`,
      ms[line] ?? NaN,
      "empty Node",
      ms["node"] ?? NaN,
      target(line),
    ),
  );
}

function run(rounds: number): Row[] {
  const fewer = Math.ceil(rounds / 10);
  const builds = { small: freshBuild(withHookCount(10)), large: freshBuild(withHookCount(1000)) };
  const ms = medians({ ...builds, smallPeer: rulesync(10), largePeer: rulesync(1000) }, fewer);
  return [
    faster("`export build` from nothing, 10 hooks", ms.small, "rulesync", ms.smallPeer, 4),
    faster("`export build` from nothing, 1,000 hooks", ms.large, "rulesync", ms.largePeer, 2),
    ...commands(10, fewer),
    ...commands(1000, Math.ceil(fewer / 3)),
  ];
}

export const suite: Suite = { name: "cli", run };
