import { existsSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { STANDING_RUNS, type Run, type RunEntry, type Store } from "../model/state.ts";
import { attempt } from "../util/errors.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { redact } from "../util/secrets.ts";
import { fileNameFor } from "./folders.ts";
import { appendLines, readJson, writeJson } from "./json-files.ts";
import { readJsonLines } from "../util/line-files.ts";
import { markProject } from "./projects.ts";
import { openStore } from "./store.ts";

const RECORD = "events.ndjson";
const EARLIER_RECORD = "events.1.ndjson";
/** Holds the format's version and the run's id, and marks the folder as Wazir's to prune. */
const MARKER = ".wazir-run";

const MAX_RECORD_BYTES = 16 * 1024 * 1024;

export const runFolder = (stateDir: string, id: string): string => join(stateDir, "runs", fileNameFor(id));

/** Makes the run's folder if it is new. A run whose folder cannot be made fails only when it is written to. */
export function beginRun(stateDir: string, id: string, root?: string): Run & { isNew: boolean } {
  const run = runAt(runFolder(stateDir, id), id);
  const isNew = !existsSync(`${run.dir}/${MARKER}`);
  if (isNew) {
    attempt(() => {
      writeJson(join(run.dir, MARKER), { format: 1, id });
      if (root !== undefined) markProject(stateDir, root);
    });
  }
  return { ...run, isNew };
}

/** The latest first. */
export function listRuns(stateDir: string): Run[] {
  return datedRuns(stateDir).map(({ run }) => run);
}

/** The latest first, each with the time when it was last written to. */
export function datedRuns(stateDir: string): { run: Run; active: number }[] {
  const folder = join(stateDir, "runs");
  const found = (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const dir = join(folder, name);
    if (!existsSync(join(dir, MARKER))) return [];
    const id = readJson<{ id?: string }>(join(dir, MARKER))?.id ?? name;
    return [{ run: runAt(dir, id), active: lastActive(dir) }];
  });
  return found.sort((a, b) => b.active - a.active);
}

/** The latest conversation: a commit or a tick since then does not take its place. */
export function latestRun(stateDir: string): Run | undefined {
  return listRuns(stateDir).find(({ id }) => !Object.values(STANDING_RUNS).includes(id));
}

/** A hook's values in a run's or a project's folder. */
export function storeIn(dir: string, hookId: string): Store {
  return openStore(join(dir, "state", hookId));
}

function runAt(dir: string, id: string): Run {
  const record = join(dir, RECORD);

  function fileIn(name: string): string {
    const file = resolve(dir, name);
    if (!file.startsWith(dir + sep)) throw new Error(`"${name}" is not inside the run's folder`);
    return file;
  }

  return {
    id,
    dir,
    append(entry) {
      const size = statSync(record, { throwIfNoEntry: false })?.size ?? 0;
      if (size > MAX_RECORD_BYTES) attempt(() => renameSync(record, join(dir, EARLIER_RECORD)));
      appendLines(record, [{ time: Date.now(), ...entry }]);
    },
    entries: () => [join(dir, EARLIER_RECORD), record].flatMap(readJsonLines<RunEntry>).map(withIsoTime),
    write(name, text) {
      writePrivateFile(fileIn(name), redact(text));
      return fileIn(name);
    },
    read: (name) => (existsSync(fileIn(name)) ? readFileSync(fileIn(name), "utf8") : undefined),
  };
}

/** The file holds milliseconds since 1970: formatting a date would first load the time zones. */
function withIsoTime(entry: RunEntry): RunEntry {
  return { ...entry, time: new Date(entry.time).toJSON() ?? "" };
}

function lastActive(dir: string): number {
  const stats = attempt(() => statSync(join(dir, RECORD), { throwIfNoEntry: false }) ?? statSync(dir));
  return stats?.mtimeMs ?? 0;
}
