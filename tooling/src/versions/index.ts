import { join } from "node:path";
import type { FileWrite } from "../model/files.ts";
import type { Versions, VersionStore } from "../model/versions.ts";
import type { TurnStart } from "./turn-writes.ts";
import { absolutePath, nameWithin } from "../util/paths.ts";
import { versionsIn } from "./compare.ts";
import { openRepository } from "./repository.ts";
import { filesAt, restore } from "./restore.ts";
import { saveCopy, trimCopies } from "./series.ts";
import { openSnapshots } from "./snapshots.ts";
import { copiedBytes, isUnchanged, MAX_SET_BYTES, openBlobStore } from "./store.ts";
import { changesSince, turnStart, withIds } from "./turn-changes.ts";
import type { Workspace, Worktree } from "./workspace.ts";

export interface CheckoutVersions extends Pick<Versions, "keep" | "uncommitted" | "snapshots"> {
  store(hookId: string): VersionStore;
  inGit: boolean;
  turnStart(): TurnStart;
  /** The same, with what `changesSince` needs to tell a file that was only touched. */
  startOfWrites(): TurnStart;
  changesSince(start: TurnStart): FileWrite[];
}

/** Given the same `worktree` object again, it does not ask git for the status again. */
export function openVersions(worktree: Worktree, msLeft: () => number): CheckoutVersions {
  const { root } = worktree;
  const workspace: Workspace = { ...worktree, msLeft, repo: openRepository(worktree, msLeft) };

  return {
    keep(paths, subject) {
      const names = paths.map((path) => nameWithin(root, absolutePath(root, path)));
      const files = names.flatMap((name) => (name ? filesAt(root, name) : []));
      const { name, skipped } = saveCopy(workspace, "kept", files, { subject });
      trimCopies(workspace, "kept");
      return { name, skipped: [...skipped, ...paths.filter((_, i) => !names[i])] };
    },
    uncommitted: () => [...(workspace.repo?.status().dirty ?? [])],
    snapshots: () => openSnapshots(workspace),
    store(hookId) {
      const store = openBlobStore(workspace, `hooks/${hookId}`);
      return {
        locked: store.locked,
        add: (paths, others) => store.add(paths, MAX_SET_BYTES - copiedBytes(others.values())),
        inCommit: (commit, paths) =>
          versionsIn(workspace, { files: new Map(), base: { commit, filtered: true } }, paths),
        copyFromGit: store.copyFromGit,
        isUnchanged: (path, version) => isUnchanged(join(root, path), version),
        restore: (versions, subject, links) => restore(workspace, store, versions, { subject, links }),
        prune: (versions) => store.prune(versions.values()),
      };
    },
    inGit: workspace.repo !== undefined,
    turnStart: () => turnStart(workspace),
    startOfWrites: () => withIds(workspace, turnStart(workspace)),
    changesSince: (start) => changesSince(workspace, start),
  };
}
