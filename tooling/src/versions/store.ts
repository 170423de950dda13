import { existsSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { FileVersion, FileVersions } from "../model/versions.ts";
import { withLock } from "../state/lock.ts";
import { builtin } from "../util/builtin.ts";
import { attempt } from "../util/errors.ts";
import { onDisk } from "../util/file-names.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { settledStamp, stampOf, statsOf } from "../util/stamp.ts";
import { entriesIn } from "../util/walk.ts";
import type { FileStats } from "../util/file-types.ts";
import { blobReader, exactCopies } from "./git-copies.ts";
import { PLAIN_FILE, SYMLINK } from "./repository.ts";
import { storeFolder, type Workspace } from "./workspace.ts";

const MB = 1024 * 1024;
/** The limits on copies. What git holds already does not count. */
export const MAX_FILE_BYTES = 25 * MB;
export const MAX_SET_BYTES = 100 * MB;
/** What the smallest file takes on a disk. */
const BLOCK_BYTES = 4096;
/** Up to this much is quicker to copy than to ask git about. */
const SMALL_SET_BYTES = MB;

type VersionList = Iterable<FileVersion | null>;

/** A folder of files' bytes, each named by its git id. Whoever adds or prunes holds the lock. */
export interface BlobStore {
  folder: string;
  locked<T>(work: () => T): T;
  /** Keeps files as they are, the smallest first, within `room`. Those that `earlier` has unchanged are not read. */
  add(paths: string[], room?: number, earlier?: FileVersions): FileVersions;
  /** Copies of those of these versions that are in git, as far as the limits allow. */
  copyFromGit(versions: FileVersions): FileVersions;
  /** Reads the bytes of these versions, best in their order. Nothing for one that is gone. */
  reader(versions: FileVersions): (path: string) => Buffer | undefined;
  prune(needed: VersionList): void;
}

export function openBlobStore(workspace: Workspace, name: string): BlobStore {
  const { root, repo } = workspace;
  const folder = storeFolder(workspace, name);
  const blobFile = (id: string): string => join(folder, "blobs", id);

  function copy(path: string, stats: FileStats): FileVersion | undefined {
    const stamp = settledStamp(stats);
    const bytes = readBytes(join(root, path), stats);
    return bytes && save(bytes, { mode: modeOf(stats), stamp });
  }

  function save(bytes: Buffer, { mode, stamp }: Pick<FileVersion, "mode" | "stamp">): FileVersion {
    const id = blobId(bytes);
    if (!existsSync(blobFile(id))) writePrivateFile(blobFile(id), bytes);
    return { id, mode, size: bytes.length, source: "copy", stamp };
  }

  function copyFromGit(versions: FileVersions): FileVersions {
    let left = MAX_SET_BYTES;
    const fits = (size: number): boolean => size <= MAX_FILE_BYTES && (left -= size) >= 0;
    const wanted = [...versions].filter(
      ([, version]) => version?.source !== "copy" && fits(version?.size || 0),
    );
    const read = reader(new Map(wanted));
    const copies = wanted.map(([path, version]): [string, FileVersion | null] => {
      const bytes = read(path);
      return [path, version && bytes ? save(bytes, version) : version];
    });
    return new Map([...versions, ...copies]);
  }

  function add(paths: string[], room = MAX_SET_BYTES, earlier?: FileVersions): FileVersions {
    const versions: FileVersions = new Map();
    const unknown = new Map<string, FileStats>();
    for (const path of paths) {
      const stats = fileStats(join(root, path));
      const known = earlier?.get(path);
      if (!stats) versions.set(path, null);
      else if (known?.source && known.stamp === stampOf(stats)) versions.set(path, known);
      else unknown.set(path, stats);
    }

    const isSmall = [...unknown.values()].reduce((sum, file) => sum + diskBytes(file), 0) <= SMALL_SET_BYTES;
    const inGit = repo && !isSmall ? attempt(() => exactCopies(repo, unknown)) : undefined;
    if (workspace.msLeft() <= 0) throw new Error("git took too long to tell which files it holds");
    let left = room - copiedBytes(versions.values());
    for (const [path, stats] of [...unknown].sort(([, a], [, b]) => a.size - b.size)) {
      const plain = { mode: modeOf(stats), size: stats.size };
      const id = inGit?.get(path)?.id;
      const fits = stats.size <= MAX_FILE_BYTES && diskBytes(stats) <= left;
      const copied = !id && fits ? copy(path, stats) : undefined;
      if (copied) left -= diskBytes(copied);
      if (id) versions.set(path, { ...plain, id, source: "git", stamp: settledStamp(stats) });
      else versions.set(path, copied ?? { ...plain, id: stampOf(stats), stamp: stampOf(stats) });
    }
    return versions;
  }

  function reader(versions: FileVersions): (path: string) => Buffer | undefined {
    const ids = [...versions.values()].flatMap((version) => (version?.source === "git" ? version.id : []));
    const readBlob = repo && blobReader(repo, ids);
    return (path) =>
      attempt(() => {
        const { id = "", source, mode } = versions.get(path) ?? {};
        if (source === "copy") return readFileSync(blobFile(id));
        if (source === "git") return readBlob?.(id);
        if (!source || !repo) return undefined;
        const how = mode === SYMLINK ? ["blob"] : ["--filters", `--path=${join(repo.folder, path)}`];
        return repo.git(["cat-file", ...how, id]);
      });
  }

  // This also clears away the drafts and the unrecorded copies of a process that was killed.
  function prune(needed: VersionList): void {
    const ids = new Set([...needed].map((version) => version?.source === "copy" && version.id));
    for (const { name: id } of entriesIn(blobFile(""))) {
      if (!ids.has(id)) rmSync(blobFile(id), { force: true });
    }
  }

  return { folder, locked: (work) => withLock(join(folder, "lock"), work), add, copyFromGit, reader, prune };
}

/** What the copies among these versions take on the disk. */
export function copiedBytes(versions: VersionList): number {
  const sizes = new Map<string, number>();
  for (const version of versions) {
    if (version?.source === "copy") sizes.set(version.id, diskBytes(version));
  }
  return [...sizes.values()].reduce((sum, size) => sum + size, 0);
}

export function isUnchanged(file: string, version: FileVersion | null): boolean {
  const stats = fileStats(file);
  if (!stats || !version) return !stats && !version;
  if (version.stamp === stampOf(stats)) return true;
  if (!version.source || version.mode !== modeOf(stats) || version.size !== stats.size) return false;
  const bytes = readBytes(file, stats);
  return bytes !== undefined && blobId(bytes, version.id.length) === version.id;
}

/** Only files and symlinks have versions. */
export function fileStats(file: string): FileStats | undefined {
  const stats = statsOf(file);
  return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}

export const modeOf = (stats: FileStats): number =>
  stats.isSymbolicLink() ? SYMLINK : PLAIN_FILE | (stats.mode & 0o7777);

const diskBytes = ({ size }: { size: number }): number => Math.max(size, BLOCK_BYTES);

/** A symlink's bytes are its target. */
export function readBytes(file: string, stats: FileStats): Buffer | undefined {
  const path = onDisk(file);
  return attempt(() => (stats.isSymbolicLink() ? readlinkSync(path, "buffer") : readFileSync(path)));
}

/** An id of 64 digits is from a SHA-256 repository. */
export function blobId(bytes: Buffer, digits = 40): string {
  const hash = builtin("crypto").createHash(digits === 64 ? "sha256" : "sha1");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
