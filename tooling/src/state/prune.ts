import { existsSync, lstatSync, rmSync } from "node:fs";
import { elapsedMs } from "../util/clock.ts";
import { attempt } from "../util/errors.ts";
import { wazirHome } from "../util/home.ts";
import { entriesIn, walk } from "../util/walk.ts";
import { isHeld } from "./lock.ts";
import { allProjects, type ProjectState, versionFolders } from "./projects.ts";
import { datedRuns } from "./runs.ts";

const DEFAULT_CAP_MB = 500;
const DAY_MS = 24 * 3_600_000;
/** A conversation may wait overnight for an answer, and no host says reliably that one has ended. */
const LIVE_MS = DAY_MS;
/** Under the cap too, a project keeps only its recent runs, and its latest ones however old. */
const RECENT_MS = 14 * DAY_MS;
const LATEST_RUNS = 100;
/** A folder that is missing for less may be on a disk that is not mounted. */
const LONG_MS = 30 * DAY_MS;

/** A folder that is removed whole or not at all. */
interface Folder {
  path: string;
  bytes: number;
  /** Since anything in it last changed. */
  idleMs: number;
}

class OutOfTime extends Error {}

/** By `elapsedMs`. */
let deadline = Infinity;

function checkTime(): void {
  if (elapsedMs() > deadline) throw new OutOfTime();
}

/** Drops what is long out of use, and then the least needed, until all state fits under the cap. False if time ran out. */
export function prune(until: number): boolean {
  deadline = until;
  try {
    pruneAll();
    return true;
  } catch (error) {
    if (error instanceof OutOfTime) return false;
    throw error;
  }
}

function pruneAll(): void {
  const projects = allProjects().filter((project) => !dropIfGone(project));
  const runs = projects.flatMap(idleRuns).sort((a, b) => b.idleMs - a.idleMs);
  const folders = [`${wazirHome()}/cache`, ...projects.map(({ stateDir }) => stateDir)];
  let excess = folders.reduce((sum, path) => sum + measure(path).bytes, -capBytes());
  if (excess <= 0) return;

  // File versions go last: they hold work that a restore replaced.
  const versions = projects.flatMap(({ stateDir }) => versionFolders(stateDir)).map(measure);
  const spare = [
    ...projects.flatMap(idleCopies),
    ...runs,
    ...versions.filter(({ idleMs }) => idleMs > LONG_MS),
  ];
  for (const { path } of spare) {
    if (excess <= 0) return;
    excess -= measure(path).bytes;
    remove(path);
  }
}

function capBytes(): number {
  const megabytes = Number(process.env["WAZIR_STATE_MB"]);
  return (megabytes > 0 ? megabytes : DEFAULT_CAP_MB) * 1024 * 1024;
}

function dropIfGone({ stateDir, root }: ProjectState): boolean {
  if (root === undefined || existsSync(root) || measure(stateDir).idleMs < LONG_MS) return false;
  remove(stateDir);
  return true;
}

/** Removes a project's old runs. Returns those others that are not live. */
function idleRuns({ stateDir }: ProjectState): Omit<Folder, "bytes">[] {
  return datedRuns(stateDir).flatMap(({ run, active }, rank) => {
    const idleMs = Date.now() - active;
    if (rank < LATEST_RUNS || idleMs < RECENT_MS) return idleMs > LIVE_MS ? { path: run.dir, idleMs } : [];
    remove(run.dir);
    return [];
  });
}

/** The checkouts that git gates work in, which are made anew when needed. */
function idleCopies({ stateDir }: ProjectState): { path: string }[] {
  return entriesIn(`${stateDir}/copies`)
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ path: `${stateDir}/copies/${name}` }))
    .filter(({ path }) => !isHeld(`${path}.lock`, DAY_MS));
}

function measure(path: string): Folder {
  let bytes = 0;
  let changed = 0;
  for (const entry of walk(path)) {
    checkTime();
    const stats = entry.dirent.isFile() && attempt(() => lstatSync(`${path}/${entry.path}`));
    if (!stats) continue;
    bytes += stats.size;
    changed = Math.max(changed, stats.mtimeMs);
  }
  return { path, bytes, idleMs: Date.now() - changed };
}

function remove(path: string): void {
  checkTime();
  attempt(() => rmSync(path, { recursive: true, force: true }));
}
