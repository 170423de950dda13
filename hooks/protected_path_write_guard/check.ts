import { join } from "node:path";
import {
  attempt,
  checkoutAround,
  type Event,
  type FileVersion,
  pathSet,
  stampOf,
  statsOf,
} from "wazir-hooks";
import {
  accept,
  type Baseline,
  type Violation,
  emptyBaseline,
  hasChanges,
  loadBaseline,
  type News,
  openBaseline,
  saveBaseline,
  staleIn,
  type BaselineSummary,
} from "./baseline.ts";
import { type Blame, blameIn } from "./blame.ts";
import { branchesOf } from "./branches.ts";
import { copyWhatGitMayDrop, hasHeadMoved, headStamp } from "./git-versions.ts";
import { putBack } from "./restore.ts";
import { type PathGuardContext, protectedGlobs } from "./rules.ts";
import { findTouched, linksTo } from "./search.ts";

export interface CheckResult extends Pick<BaselineSummary, "changes" | "reflog"> {
  /** What this run had not heard. */
  news: News[];
}

/** Compares the protected files with their baseline. While their stamps all fit, that is all that it does. */
export function check(event: Event, hook: PathGuardContext): CheckResult {
  const everywhere = event.trigger !== "pre_tool" && event.trigger !== "post_tool";
  const isNews = ({ run }: News): boolean => run === hook.run.id && event.trigger !== "pre_tool";
  const isStale = staleIn(hook.project.worktree);
  const stored = openBaseline(hook);
  if (stored && hasSameGlobs(stored.summary, hook) && !stored.summary.news.some(isNews)) {
    const { stamps, changes, reflog } = stored.summary;
    const hasMoved = (everywhere || hasChanges(stored.summary)) && hasHeadMoved(stored.summary);
    if (
      !hasMoved &&
      !stamps.some(isStale) &&
      !(everywhere && attempt(() => stored.far().some(isStale)) !== false)
    ) {
      return { changes, reflog, news: [] };
    }
  }

  const store = hook.versions.store();
  return store.locked(() => {
    // Read anew: another process may have been quicker.
    const baseline = loadBaseline(hook, true) ?? emptyBaseline();
    const reflog = reflogOf(hook.project.worktree);
    const head = reflog && headStamp(reflog);
    if (baseline.globs.length > 0) update(event, hook, baseline, everywhere);
    if (!hasSameGlobs(baseline, hook)) changeGlobs(hook, baseline);

    const standing = new Set(baseline.changes.map(({ path }) => path));
    const all = baseline.news.filter(({ path, restored }) => restored || standing.has(path));
    baseline.news = all.filter((item) => !isNews(item));
    const reliesOnGit = [...baseline.versions.values()].some((version) => version?.source === "git");
    baseline.head = reliesOnGit || hasChanges(baseline) ? head : undefined;
    saveBaseline(hook, baseline);
    const waiting = (baseline.waiting ?? []).map(({ version }, i) => [`/${i}`, version] as const);
    store.prune(new Map([...baseline.versions, ...waiting]));
    return { changes: baseline.changes, reflog: baseline.reflog, news: all.filter(isNews) };
  });
}

const hasSameGlobs = ({ globs }: Pick<BaselineSummary, "globs">, hook: PathGuardContext): boolean =>
  globs.join("\n") === protectedGlobs(hook).join("\n");

/** Files that become protected are taken as they are. */
export function changeGlobs(hook: PathGuardContext, baseline: Baseline): void {
  const root = hook.project.worktree;
  const globs = protectedGlobs(hook);
  const isProtected = pathSet(globs).has;
  const staying = <T>(map: Map<string, T>): Map<string, T> =>
    new Map([...map].filter(([path]) => !path.endsWith("/") && isProtected(path)));
  const watched = staying(baseline.stamps);
  Object.assign(baseline, {
    globs,
    stamps: new Map(watched),
    farStamps: new Map(),
    versions: staying(baseline.versions),
    changes: baseline.changes.filter(({ path }) => isProtected(path)),
    waiting: baseline.waiting?.filter(({ path }) => isProtected(path)),
    links: linksTo(root, globs),
    reflog: reflogOf(root),
  });
  accept(
    hook,
    baseline,
    [...findTouched(root, baseline, true).keys()].filter((path) => !watched.has(path)),
  );
  // What has changed meanwhile is left for the next check to judge.
  for (const [path, stamp] of watched) baseline.stamps.set(path, stamp);
}

function reflogOf(root: string): string | undefined {
  const checkout = checkoutAround(root);
  return checkout && join(checkout.gitDir, "logs", "HEAD");
}

/** Accepts the changes that are no violation, and records or undoes the others. */
function update(event: Event, hook: PathGuardContext, baseline: Baseline, everywhere: boolean): void {
  const root = hook.project.worktree;
  const store = hook.versions.store();
  const touched = findTouched(root, baseline, everywhere);
  const versionOf = (path: string): FileVersion | null => baseline.versions.get(path) ?? null;
  let blamer: Blame | undefined;
  const blame = (path: string): string[] =>
    (blamer ??= blameIn(event, hook, baseline.reflog))(path, versionOf(path), touched.get(path) ?? false);

  const hasMoved = hasHeadMoved(baseline);
  const branches = hasMoved || touched.size > 0 ? branchesOf(hook, baseline) : undefined;
  const known = new Set(baseline.changes.map(({ path }) => path));
  branches?.findLeft(
    [...touched.keys()].filter((path) => !known.has(path)),
    blame,
  );
  const followed = hasMoved || baseline.changes.length > known.size ? branches?.follow() : undefined;

  const changes = new Map(baseline.changes.map((change) => [change.path, change]));
  const accepted: string[] = [];
  const blamed = new Map<string, string[]>();
  for (const path of new Set([...touched.keys(), ...(followed ?? [])])) {
    const earlier = changes.get(path);
    if (store.isUnchanged(path, versionOf(path))) changes.delete(path);
    else if (earlier?.stamp !== stampOf(statsOf(`${root}/${path}`))) {
      const runs = [...blame(path), ...(earlier?.stamp === "" ? earlier.runs : [])];
      // A change that stands is not excused by a later one on top of it.
      if (earlier || runs.length > 0) blamed.set(path, runs);
      else accepted.push(path);
    }
  }

  branches?.takeBrought([...blamed.keys()].filter((path) => !changes.has(path)));
  const found: News[] = [];
  for (const [path, runs] of blamed) {
    const [version, earlier, stats] = [versionOf(path), changes.get(path), statsOf(`${root}/${path}`)];
    if (store.isUnchanged(path, version)) continue;
    const kind = kindOf(version !== null, stats?.isDirectory() === false);
    const what = { path, kind, lost: version ? !version.source : false };
    found.push(...runs.map((run) => ({ ...what, run })));
    const all = [...new Set([...(earlier?.runs ?? []), ...runs])];
    const origin = earlier?.origin ?? branches?.originOf(path);
    changes.set(path, { ...what, stamp: stampOf(stats), runs: all, origin });
  }

  const restored = restoreAtOnce(hook, baseline, found);
  baseline.changes = [...changes.values()].filter(({ path }) => !restored.has(path));
  baseline.news = [
    ...baseline.news,
    ...found.map((item) => ({ ...item, restored: restored.has(item.path) })),
  ];
  baseline.reflog = reflogOf(root);
  accept(hook, baseline, accepted);
  copyWhatGitMayDrop(hook, baseline, hasMoved ? branches?.history : undefined);
}

function kindOf(existed: boolean, exists: boolean): Violation["kind"] {
  if (!existed) return "added";
  return exists ? "changed" : "removed";
}

/** `on_change: restore`. Returns the files that are back. */
function restoreAtOnce(hook: PathGuardContext, baseline: Baseline, found: News[]): Set<string> {
  const globs = hook.project.pathSettings
    .filter(({ onChange }) => onChange === "restore")
    .map(({ path }) => path);
  if (found.length === 0 || globs.length === 0 || hook.observing) return new Set();
  const paths = found.map(({ path }) => path).filter(pathSet(globs).has);
  const { written, removed } = putBack(hook, baseline, paths, "on_change: restore");
  return new Set([...written, ...removed]);
}
