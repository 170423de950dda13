import { attempt } from "../util/errors.ts";
import { onDisk } from "../util/file-names.ts";
import type { FileStats } from "../util/file-types.ts";
import { type Repository, type TreeEntry, treeOf } from "./repository.ts";

/** Attributes under which git's copy can differ from the file without differing in size. */
const CONVERSIONS = ["filter", "working-tree-encoding"];
const BLOBS_AT_ONCE = 500;

/**
 * Of these files, those whose very bytes `HEAD` holds, found without reading them. That git calls a file clean
 * is not enough: it compares after converting line ends and running filters, and can be told not to look.
 */
export function exactCopies(
  repo: Repository,
  files: Map<string, FileStats | undefined>,
  tree?: Map<string, TreeEntry>,
): Map<string, TreeEntry> {
  const { head, dirty, time } = repo.status();
  const clean = [...files.keys()].filter((path) => !dirty.has(path));
  const entries = tree ?? treeOf(repo, head, clean);
  const copies = new Map<string, TreeEntry>();
  for (const path of clean) {
    const [entry, stats] = [entries.get(path), files.get(path)];
    if (entry && stats?.size === entry.size && stats.ctimeMs < time) copies.set(path, entry);
  }
  if (copies.size === 0) return copies;

  for (const path of unwatchedFiles(repo)) copies.delete(path);
  // Each answer is three items: the path, the attribute and its value.
  const answers = repo.list(["check-attr", "--all", "-z", "--stdin"], {
    input: onDisk([...copies.keys()].join("\0")),
  });
  for (let i = 0; i < answers.length; i += 3) {
    if (CONVERSIONS.includes(answers[i + 1] ?? "") && answers[i + 2] !== "unset") {
      copies.delete(answers[i] ?? "");
    }
  }
  return copies;
}

/** The files that git was told not to look at: assume-unchanged or skip-worktree, which is any tag but H. */
export function unwatchedFiles(repo: Pick<Repository, "list">): string[] {
  return repo
    .list(["ls-files", "-v", "-z"])
    .filter((line) => !line.startsWith("H"))
    .map((line) => line.slice(2));
}

/** Reads blobs in the order given, many to a process. A blob that git no longer has reads as nothing. */
export function blobReader(repo: Repository, ids: string[]): (id: string) => Buffer | undefined {
  const positions = new Map(ids.map((id, i) => [id, i] as const).reverse());
  let batch = new Map<string, Buffer | undefined>();
  return (id) => {
    if (!batch.has(id)) {
      const start = positions.get(id) ?? 0;
      // In a partial clone, one that is missing fails them all.
      batch =
        attempt(() => readBlobs(repo, ids.slice(start, start + BLOBS_AT_ONCE))) ?? readBlobs(repo, [id]);
    }
    return batch.get(id);
  };
}

function readBlobs(repo: Repository, ids: string[]): Map<string, Buffer | undefined> {
  const output = repo.git(["cat-file", "--batch"], { input: ids.map((id) => `${id}\n`).join("") });
  const blobs = new Map<string, Buffer | undefined>();
  let at = 0;
  for (const id of ids) {
    // Each is a line, "<id> blob <size>" or "<id> missing", and then its bytes and a line end.
    const start = output.indexOf("\n", at) + 1;
    const size = Number(output.toString("latin1", at, start).split(" ")[2]);
    blobs.set(id, Number.isNaN(size) ? undefined : output.subarray(start, start + size));
    at = Number.isNaN(size) ? start : start + size + 1;
  }
  return blobs;
}
