import { dirname } from "node:path";
import { type FileVersions, stampOf, statsOf } from "wazir-hooks";
import type { Baseline } from "./baseline.ts";
import type { History } from "./history.ts";
import type { PathGuardContext } from "./rules.ts";

// The versions in a baseline that come from git, or rely on it.

/** Changes with each commit and each switch. */
export function headStamp(reflog: string): string {
  const gitDir = dirname(dirname(reflog));
  return [reflog, `${gitDir}/HEAD`, `${gitDir}/reftable`].map((file) => stampOf(statsOf(file))).join();
}

export const hasHeadMoved = ({ head, reflog }: Pick<Baseline, "head" | "reflog">): boolean =>
  head !== undefined && reflog !== undefined && head !== headStamp(reflog);

function setVersions(baseline: Baseline, versions: FileVersions): void {
  for (const [path, version] of versions) baseline.versions.set(path, version);
}

/** These files should be as a checkout of the commit has them. The next check looks at them again. */
export function takeFromCommit(
  hook: PathGuardContext,
  baseline: Baseline,
  { idIn }: History,
  commit: string,
  paths: string[],
): void {
  const store = hook.versions.store();
  const dirty = new Set(hook.versions.uncommitted());
  const versions = store.inCommit(commit, paths);
  const asTheyAre = paths.filter((path) => !dirty.has(path) && versions.get(path)?.id === idIn("HEAD", path));
  for (const path of asTheyAre) versions.delete(path);
  setVersions(baseline, new Map([...store.add(asTheyAre, new Map()), ...store.copyFromGit(versions)]));
  for (const path of paths) baseline.stamps.set(path, "");
}

/** Git can drop what `HEAD` does not hold, and a changed file is one `commit --amend` from that. */
export function copyWhatGitMayDrop(
  hook: PathGuardContext,
  baseline: Baseline,
  history: History | undefined,
): void {
  const store = hook.versions.store();
  const changed = new Set(baseline.changes.map(({ path }) => path));
  const inGit = [...baseline.versions].filter(([, version]) => version?.source === "git");
  setVersions(baseline, store.copyFromGit(new Map(inGit.filter(([path]) => changed.has(path)))));

  const left = inGit.flatMap(([path, version]) =>
    history && !changed.has(path) && !history.holds("HEAD", path, version) && store.isUnchanged(path, version)
      ? path
      : [],
  );
  const copies = [...store.add(left, baseline.versions)].filter(([, version]) => version?.source);
  setVersions(baseline, new Map(copies));
}
