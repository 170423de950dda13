import { join } from "node:path";
import type { FileVersions, LeaveOut, Restored, Snapshot, Snapshots } from "../model/versions.ts";
import { type Contents, differences, diffText, repositoryOf, versionsIn } from "./compare.ts";
import { moveOffLostCommits } from "./lost-commits.ts";
import { refCheckpoints } from "./ref-checkpoints.ts";
import { hasCommit } from "./repository.ts";
import { restore } from "./restore.ts";
import { newRecord, openSeries, type Series, type SnapshotRecord } from "./series.ts";
import { copiedBytes, fileStats, MAX_SET_BYTES } from "./store.ts";
import { cleanButDifferent } from "./clean-files.ts";
import type { Workspace } from "./workspace.ts";

function summary({ name, number, time, subject, skipped, ref }: Snapshot): Snapshot {
  return { name, number, time, subject, skipped, ref };
}

export function openSnapshots(workspace: Workspace): Snapshots {
  const { root, repo } = workspace;
  const saved = openSeries(workspace, "checkpoints");
  const replaced = openSeries(workspace, "replaced");
  const kept = openSeries(workspace, "kept");
  const inRefs = (): SnapshotRecord[] => (repo ? refCheckpoints(repo) : []);
  const checkpoints = (): SnapshotRecord[] => [...saved.list(), ...inRefs()];

  function find(wanted: string): [SnapshotRecord, Series] {
    const all = checkpoints();
    const record = all.find(({ name, number, ref }) => [name, `${number}`, ref, "latest"].includes(wanted));
    if (record) return [withoutLostCommit(record), saved];
    for (const series of [replaced, kept]) {
      const copy = series.list().find(({ name }) => name === wanted);
      if (copy) return [copy, series];
    }
    repositoryOf(workspace);
    const names = all.map(({ name }) => name).join(", ");
    throw new Error(
      names ? `There is no checkpoint "${wanted}". There are: ${names}.` : "There are no checkpoints yet.",
    );
  }

  /** Once git has dropped the commit, as after a rebase, the uncommitted work can still be had. */
  function withoutLostCommit(record: SnapshotRecord): SnapshotRecord {
    const commit = record.base?.commit;
    if (!commit || hasCommit(repo, commit)) return record;
    return { ...record, base: undefined, skipped: [...record.skipped, `commit ${commit.slice(0, 7)}`] };
  }

  /** Only a checkpoint of ours was made without some files. The others give back all that they hold. */
  function changesSince(record: Contents, leaveOut: LeaveOut): FileVersions {
    return differences(workspace, record, record.base && !record.base.filtered ? leaveOut : () => false);
  }

  const checkpoint: Snapshots["checkpoint"] = ({ prefix, subject, keep = Infinity, leaveOut }) => {
    const git = repositoryOf(workspace);
    const { head, dirty } = git.status();
    const wanted = (paths: Iterable<string>): string[] =>
      [...paths].filter((path) => !leaveOut(join(root, path)));
    const clean = wanted(cleanButDifferent(workspace, git));

    return saved.locked(() => {
      const [latest] = saved.list();
      // Work that git does not have comes first.
      const changed = saved.add(wanted(dirty), MAX_SET_BYTES, latest?.files);
      const room = MAX_SET_BYTES - copiedBytes(changed.values());
      const files = new Map([...changed, ...saved.add(clean, room, latest?.files)]);
      if (latest && latest.base?.commit === head && haveSameVersions(latest.files, files)) {
        return summary(latest);
      }

      const record = newRecord(prefix, (latest ?? inRefs()[0])?.number ?? 0, subject, files);
      saved.write({ ...record, base: { commit: head, fileMode: git.fileMode() } });
      if (head && latest?.base?.commit !== head) moveOffLostCommits(workspace, saved, head, leaveOut);
      if (keep < Infinity) {
        saved.trim(({ number }) => number > record.number - keep);
      }
      return summary(record);
    });
  };

  function undoRestore(): Restored | undefined {
    const record = replaced.list().find(({ undone }) => !undone);
    if (!record) return undefined;
    const files = new Map([...record.files].filter(([path]) => !record.skipped.includes(path)));
    const restored = restore(workspace, replaced, files, {
      subject: `Before undoing ${record.name}`,
      undone: true,
      links: record.links,
    });
    if (restored.failed.length === 0) replaced.locked(() => replaced.write({ ...record, undone: true }));
    return restored;
  }

  return {
    checkpoints: () => checkpoints().map(summary),
    copies: () =>
      [...replaced.list(), ...kept.list()].sort((a, b) => b.time.localeCompare(a.time)).map(summary),
    checkpoint,
    compare(name, leaveOut) {
      const [record] = find(name);
      const versions = changesSince(record, leaveOut);
      const isAdded = (path: string): boolean =>
        !versions.get(path) && fileStats(join(root, path)) !== undefined;
      const paths = [...versions.keys()];
      return {
        ...summary(record),
        whole: record.base !== undefined,
        changed: paths.filter((path) => versions.get(path)),
        added: paths.filter(isAdded),
      };
    },
    diff(from, leaveOut, format) {
      if ("name" in from) {
        const [record, series] = find(from.name);
        return diffText(workspace, series, differences(workspace, record, leaveOut), format);
      }
      const contents = { files: new Map(), base: { commit: from.commit, filtered: true } };
      return diffText(workspace, saved, differences(workspace, contents, leaveOut), format);
    },
    restore(name, paths) {
      const [record, series] = find(name);
      return restore(workspace, series, versionsIn(workspace, record, paths), {
        subject: `Before restoring ${name}`,
        links: record.links,
      });
    },
    undoRestore,
  };
}

/** Files that were not kept count as the same, or a growing log would make a checkpoint at each turn. */
function haveSameVersions(one: FileVersions, other: FileVersions): boolean {
  const keyIn = (versions: FileVersions, path: string): string => {
    const version = versions.get(path);
    return version?.source ? `${version.id} ${version.mode}` : String(version && "skipped");
  };
  return one.size === other.size && [...one.keys()].every((path) => keyIn(one, path) === keyIn(other, path));
}
