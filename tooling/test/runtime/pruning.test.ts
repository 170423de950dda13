import glob from "fast-glob";
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { deployed, eventually } from "./support.ts";

const DAY = 86_400;

function withState() {
  const p = deployed(`hooks:
  - { id: hello, trigger: session_start, context: Hello. }
  - { id: rule, trigger: pre_tool, match: { command: deploy }, deny: No. }`);
  const home = `${p.home}/.wazir`;
  let runs = 0;
  // While another process is at work, the stamp holds the time that an event may wait.
  const pruned = () => eventually(() => JSON.parse(readFileSync(`${home}/pruned.json`, "utf8")).ms !== 200);

  /** Writes files below `projects/`, as last changed so many days ago. */
  function put(folder: string, days: number, files: Record<string, string>) {
    const time = Date.now() / 1000 - days * DAY;
    for (const [name, text] of Object.entries(files)) {
      const file = `${home}/projects/${folder}/${name}`;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      utimesSync(file, time, time);
    }
  }

  return {
    ...p,
    put,
    stamp: `${home}/pruned.json`,
    projects: () => readdirSync(`${home}/projects`).filter((name) => !name.startsWith("my_")),
    left: (pattern: string) => glob.sync(pattern, { cwd: `${home}/projects`, onlyDirectories: true }).sort(),
    putRun: (folder: string, days: number, megabytes = 0) =>
      put(folder, days, { ".wazir-run": "{}", "events.ndjson": "\n".repeat(megabytes << 20) }),
    /** Begins a run, and waits for the pruning, which a slow machine leaves to another process. */
    async begin(env = {}) {
      rmSync(`${home}/pruned.json`, { force: true });
      p.fire("SessionStart", { session_id: `new-${runs++}` }, { env });
      await pruned();
    },
    pruned,
  };
}

const [A, B] = ["a-000000000000", "b-000000000000"];

test("over the cap, copies go first, then the oldest runs of any project, and never a live run", async () => {
  const p = withState();
  const big = "x".repeat(8 << 20);
  p.put(`${A}/copies`, 0, {
    "idle/file": big,
    "used/file": "",
    "used.lock": "1",
    "killed/file": "",
    "killed.lock": "4194305",
  });
  p.put(`${A}/versions`, 2, { blob: "work" });
  p.putRun(`${A}/runs/oldest`, 9, 8);
  p.putRun(`${B}/runs/old`, 5, 8);
  p.putRun(`${A}/runs/live`, 0.5, 8);
  const left = () => p.left("[ab]-*/{{runs,copies}/*,versions}").map((path) => path.split("/").at(-1));

  await p.begin();
  expect(left()).toHaveLength(7);
  await p.begin({ WAZIR_STATE_MB: "23" });
  expect(left()).toEqual(["used", "live", "versions", "old"]);
  await p.begin({ WAZIR_STATE_MB: "1" });
  expect(left()).toEqual(["used", "live", "versions"]);
});

test("a project keeps its latest hundred runs and all recent ones, and what Wazir did not make", async () => {
  const p = withState();
  for (let i = 0; i < 120; i++) p.putRun(`${A}/runs/old-${i}`, 20 + i);
  for (let i = 0; i < 120; i++) p.putRun(`${B}/runs/live-${i}`, 0);
  p.put(`${A}/runs/mine`, 500, { notes: "" });
  await p.begin();
  expect([p.left(`${A}/runs/*`).length, p.left(`${B}/runs/*`).length]).toEqual([101, 120]);
});

test("a project's folder goes when the project is long gone, and no tool call waits for that", async () => {
  const p = withState();
  const marker = (root: string) => ({ "project.json": JSON.stringify({ root }) });
  p.put("gone-000000000000", 40, marker(p.path("gone")));
  p.put("away-000000000000", 3, marker(p.path("away")));
  p.put("idle-000000000000", 400, marker(p.root));
  p.put("mine", 400, marker(p.path("gone")));
  p.shell("ls");
  expect(p.projects()).toHaveLength(4);

  writeFileSync(p.stamp, '{"at":0,"ms":0}');
  p.shell("ls", { session_id: "next" });
  await p.pruned();
  expect(p.projects()).toEqual(["away-000000000000", "idle-000000000000", "mine"]);
});
