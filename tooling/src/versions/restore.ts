import { chmodSync, mkdirSync, rmdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../model/diagnostic.ts";
import type { FileVersion, FileVersions, Restored } from "../model/versions.ts";
import { writeDraft } from "../util/draft.ts";
import { onDisk } from "../util/file-names.ts";
import { OWNER_ONLY } from "../util/private-files.ts";
import { statsOf } from "../util/stamp.ts";
import { exactEntriesIn, walk, type WalkEntry } from "../util/walk.ts";
import { SYMLINK } from "./repository.ts";
import { type CopyFields, saveCopy, trimCopies } from "./series.ts";
import { isUnchanged, type BlobStore } from "./store.ts";
import type { Workspace } from "./workspace.ts";

/** Puts versions back. Nothing is overwritten or removed before it is safely in the series `replaced`. */
export function restore(
  workspace: Workspace,
  store: BlobStore,
  versions: FileVersions,
  fields: CopyFields,
): Restored {
  const { root } = workspace;
  const restored: Restored = { written: [], removed: [], failed: [] };
  const todo = new Map<string, string[]>();
  for (const [path, version] of versions) {
    const link = nonFolderAbove(root, path, fields.links);
    if (link ? !version : isUnchanged(join(root, path), version)) continue;
    if (version && !version.source) restored.failed.push({ path, cause: "it was too large to keep" });
    else todo.set(path, link ? [link] : filesAt(root, path));
  }
  if (todo.size === 0) return restored;

  const atRisk = new Set([...todo].flatMap(([path, inTheWay]) => (inTheWay.length > 0 ? inTheWay : path)));
  const saved = saveCopy(workspace, "replaced", [...atRisk], fields);
  const read = store.reader(versions);
  const cleared = new Set<string>();

  function putBack(path: string, inTheWay: string[]): void {
    const version = versions.get(path);
    const bytes = version && read(path);
    if (version && !bytes) throw new Error("its copy is gone");
    const left = inTheWay.filter((other) => !cleared.has(other));
    for (const other of left.length > 0 ? left : [path]) {
      const copy = saved.files.get(other) ?? null;
      if (copy && !copy.source) throw new Error(`${other} cannot be saved first; move it away`);
      if (cleared.has(other) || isUnchanged(join(root, other), copy)) continue;
      throw new Error(`${other} changed while it was being restored`);
    }
    for (const other of left) {
      if (other !== path || !version) rmSync(onDisk(join(root, other)));
      cleared.add(other);
    }
    if (version && bytes) writeVersion(join(root, path), version, bytes);
    restored[version ? "written" : "removed"].push(path);
  }

  // Removals first, since they may clear the way for the rest.
  const removalsFirst = [...todo].sort(([a], [b]) => Number(!!versions.get(a)) - Number(!!versions.get(b)));
  for (const [path, inTheWay] of removalsFirst) {
    try {
      putBack(path, inTheWay);
    } catch (error) {
      restored.failed.push({ path, cause: messageOf(error) });
    }
  }
  trimCopies(workspace, "replaced");
  return { ...restored, replaced: saved.name };
}

/** The file or symlink that stands where one of this path's folders should be. */
function nonFolderAbove(root: string, path: string, links: string[] = []): string | undefined {
  const parts = path.split("/");
  const folders = parts.slice(1).map((_, i) => parts.slice(0, i + 1).join("/"));
  return folders.find(
    (folder) => !links.includes(folder) && statsOf(join(root, folder))?.isDirectory() === false,
  );
}

const allBelow = (folder: string): WalkEntry[] => [...walk(folder, undefined, exactEntriesIn)];

/** The file at a path, or all those in the folder of that name. */
export function filesAt(root: string, path: string): string[] {
  const stats = statsOf(join(root, path));
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const files = allBelow(join(root, path)).filter(({ dirent }) => !dirent.isDirectory());
  return files.map((file) => (path === "." ? file.path : `${path}/${file.path}`));
}

function writeVersion(file: string, { mode }: FileVersion, bytes: Buffer): void {
  if (statsOf(file)?.isDirectory()) {
    // Only empty folders are left in it, or this throws.
    for (const { path } of allBelow(file).reverse()) rmdirSync(onDisk(join(file, path)));
    rmdirSync(onDisk(file));
  }
  mkdirSync(onDisk(dirname(file)), { recursive: true });
  function write(draft: string): void {
    if (mode === SYMLINK) return symlinkSync(bytes, onDisk(draft));
    writeFileSync(onDisk(draft), bytes, { mode: OWNER_ONLY });
    chmodSync(onDisk(draft), mode & 0o7777);
  }
  writeDraft(file, write, onDisk).commit();
}
