import { rmSync } from "node:fs";
import { join } from "node:path";
import type { FileVersion, FileVersions, Snapshot } from "../model/versions.ts";
import { readJson } from "../state/json-files.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { redact } from "../util/secrets.ts";
import { entriesIn } from "../util/walk.ts";
import { snapshotFolder } from "./owner.ts";
import { copiedBytes, MAX_SET_BYTES, openBlobStore, type BlobStore } from "./store.ts";
import type { Workspace } from "./workspace.ts";

/** A snapshot as it is stored. */
export interface SnapshotRecord extends Snapshot {
  files: FileVersions;
  /** For a checkpoint: every file that `files` lacks was as this commit has it. */
  base?: { commit?: string; fileMode?: number; filtered?: boolean };
  /** For what a restore replaced: `--undo` has dealt with it, or made it. */
  undone?: boolean;
  /** The symlinked folders that a restore may write through. Any other is in its way. */
  links?: string[];
}

export type CopyFields = Pick<SnapshotRecord, "subject" | "undone" | "links">;

type Stored = Omit<SnapshotRecord, "files"> & { format: 2; files: [string, FileVersion | null][] };

export type SeriesName = "checkpoints" | "replaced" | "kept";

/** Numbered snapshots that share a store. Each series has its own, so that none can crowd out another. */
export interface Series extends BlobStore {
  /** The latest first. */
  list(): SnapshotRecord[];
  write(record: SnapshotRecord): void;
  /** Drops those that are not wanted, and then the oldest until the rest fit. The latest always stays. */
  trim(isWanted: (record: SnapshotRecord) => boolean): void;
}

const MAX_SERIES_BYTES = 1.5 * MAX_SET_BYTES;
const COPY_LIFE_MS = 30 * 24 * 3_600_000;

export function openSeries(workspace: Workspace, name: SeriesName): Series {
  const { dir, claim } = snapshotFolder(workspace);
  const store = openBlobStore({ ...workspace, dir }, name);
  const folder = join(store.folder, "snapshots");
  const fileOf = (record: Snapshot): string => join(folder, `${record.name}.json`);

  function list(): SnapshotRecord[] {
    const records = entriesIn(folder).flatMap(({ name: file }) => {
      const stored = file.endsWith(".json") ? readJson<Stored | null>(join(folder, file)) : undefined;
      return stored?.format === 2 ? { ...stored, files: new Map(stored.files) } : [];
    });
    return records.sort((a, b) => b.number - a.number);
  }

  function write(record: SnapshotRecord): void {
    // Not `writeJson`: a path that was redacted would name another file.
    const stored: Stored = {
      ...record,
      format: 2,
      subject: redact(record.subject),
      files: [...record.files],
    };
    claim();
    writePrivateFile(fileOf(record), JSON.stringify(stored));
  }

  function trim(isWanted: (record: SnapshotRecord) => boolean): void {
    const needed = new Map<string, FileVersion>();
    let bytes = 0;
    for (const [i, record] of list().entries()) {
      const own = [...record.files.values()].filter(
        (version): version is FileVersion => version?.source === "copy" && !needed.has(version.id),
      );
      if (i === 0 || isWanted(record)) bytes += copiedBytes(own);
      if (i > 0 && (!isWanted(record) || bytes > MAX_SERIES_BYTES)) rmSync(fileOf(record), { force: true });
      else for (const version of own) needed.set(version.id, version);
    }
    store.prune(needed.values());
    for (const { name: file } of entriesIn(folder)) {
      if (!file.endsWith(".json")) rmSync(join(folder, file), { force: true });
    }
  }

  return { ...store, list, write, trim };
}

export function newRecord(
  prefix: string,
  after: number,
  subject: string,
  files: FileVersions,
): SnapshotRecord {
  const skipped = [...files].flatMap(([path, version]) => (version && !version.source ? path : []));
  const number = after + 1;
  return { name: `${prefix}-${number}`, number, time: new Date().toISOString(), subject, skipped, files };
}

/** Saves some files as a snapshot of their own. */
export function saveCopy(
  workspace: Workspace,
  name: Exclude<SeriesName, "checkpoints">,
  paths: string[],
  fields: CopyFields,
): SnapshotRecord {
  const series = openSeries(workspace, name);
  return series.locked(() => {
    const record = { ...newRecord(name, series.list()[0]?.number ?? 0, "", series.add(paths)), ...fields };
    series.write(record);
    return record;
  });
}

export function trimCopies(workspace: Workspace, name: Exclude<SeriesName, "checkpoints">): void {
  const series = openSeries(workspace, name);
  series.locked(() => series.trim(({ time }) => Date.now() - Date.parse(time) < COPY_LIFE_MS));
}
