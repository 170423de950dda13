import { memo } from "wazir-hooks";
import type { Baseline, Origin, Violation, Waiting } from "./baseline.ts";
import { readMarks } from "./calls.ts";
import { takeFromCommit } from "./git-versions.ts";
import { type Entry, type History, historySince } from "./history.ts";
import type { PathGuardContext } from "./rules.ts";

// A change belongs to the branch that it was made on, and to each that takes it over. On any other it waits.

const SWITCH = /^checkout: moving from (\S+)/;
const LOG = "log --ignore-missing --no-show-signature --topo-order --reverse --full-history -m --root --raw";
/** So long a change waits for a branch that is gone, and may be back under another name. */
const ORPHAN_MS = 30 * 24 * 3_600_000;

export interface Branches {
  history: History;
  /** Records the changes that were committed and then left by a switch, all since the last check. */
  findLeft(paths: string[], blame: (path: string) => string[]): void;
  /** Makes the standing changes those of the branch that is checked out. Returns the files to look at again. */
  follow(): string[];
  /** Where git has brought another version of these files since the last check, that is how they should be. */
  takeBrought(paths: string[]): void;
  /** For a change that has just been found. */
  originOf(path: string): Origin | undefined;
}

/** Nothing outside git. */
export function branchesOf(hook: PathGuardContext, baseline: Baseline): Branches | undefined {
  if (!baseline.reflog) return undefined;
  const mark = readMarks(hook).findLast((other) => other.reflog !== undefined);
  const history = historySince(hook, baseline.reflog, mark);
  const { git, idIn, holds, log: entries = [] } = history;
  const lastSwitch = entries.findLastIndex(({ why }) => SWITCH.test(why));
  const commitOf = memo((name: string) => git("rev-parse", "-q", "--verify", name) ?? "");
  const branch = (): string => hook.project.branch(hook.project.worktree) ?? commitOf("HEAD");
  const versionOf = (path: string): Waiting["version"] => baseline.versions.get(path) ?? null;
  const commitsOf = (path: string, isLeft: boolean): Entry[] =>
    history.commitsOf(path, versionOf(path)).filter((one) => entries.indexOf(one) < lastSwitch === isLeft);
  /** The commit of this branch from before any new change to the file. */
  const baseOf = (path: string): string => commitsOf(path, false)[0]?.from ?? commitOf("HEAD");

  function originIn(name: string, path: string, commits: Entry[]): Origin {
    const since = commits[0]?.from ?? commitOf("HEAD");
    const ids = commits.map(({ to }) => idIn(to, path));
    return { branch: name, since, was: idIn(since, path), ids, time: mark?.time ?? 0 };
  }

  /** By path, the commit to take it from. */
  function take(commits: [path: string, commit: string][]): void {
    for (const commit of new Set(commits.map(([, one]) => one))) {
      const paths = commits.flatMap(([path, one]) => (one === commit ? path : []));
      takeFromCommit(hook, baseline, history, commit, paths);
    }
  }

  /** Uncommitted work stays the earlier version, unless it is another branch's. */
  const isOutdated = ([path, commit]: [string, string]): boolean =>
    idIn(commit, path) !== idIn(entries[0]?.from, path) &&
    !holds(commit, path, versionOf(path)) &&
    (lastSwitch >= 0 || holds(entries[0]?.from, path, versionOf(path)));

  function findLeft(paths: string[], blame: (path: string) => string[]): void {
    for (const path of lastSwitch < 0 ? [] : paths) {
      const commits = commitsOf(path, true);
      const last = commits.at(-1);
      const runs = last ? blame(path) : [];
      if (!last || runs.length === 0) continue;
      const next = entries.slice(entries.indexOf(last)).find(({ why }) => SWITCH.test(why));
      const origin = originIn(SWITCH.exec(next?.why ?? "")?.[1] ?? "", path, commits);
      if (isOutdated([path, origin.since])) take([[path, origin.since]]);
      baseline.changes.push({ path, kind: "changed", stamp: "", runs, origin });
    }
  }

  /** Notes what the change's branch now holds, by which the change is known on other branches. */
  function withTip(path: string, origin: Origin, tip: string): Origin {
    const id = idIn(tip, path);
    return id === origin.was ? origin : { ...origin, ids: [...new Set([...origin.ids, id])] };
  }

  /** Takes out the changes of another branch. */
  function leave(): Waiting[] {
    const left: Waiting[] = [];
    baseline.changes = baseline.changes.flatMap((change) => {
      const { path, origin } = change;
      if (!origin) return change;
      if (origin.branch === branch()) return { ...change, origin: withTip(path, origin, "HEAD") };
      const switched = entries.find(({ why }) => SWITCH.exec(why)?.[1] === origin.branch);
      const tip = commitOf(`refs/heads/${origin.branch}`) || (switched?.from ?? commitOf("HEAD"));
      const [version = null] = hook.versions
        .store()
        .copyFromGit(new Map([[path, versionOf(path)]]))
        .values();
      left.push({ ...change, origin: withTip(path, origin, tip), version, tip, left: Date.now() });
      return [];
    });
    return left;
  }

  const lastWithout = searchIn(history);

  function follow(): string[] {
    if (!commitOf("HEAD")) return [];
    const left = new Set(leave());
    const isReplaced = (old: Waiting): boolean =>
      [...left].some(({ path, origin }) => path === old.path && origin.branch === old.origin.branch);
    const all = [...left, ...(baseline.waiting ?? []).filter((old) => !isReplaced(old))];
    const isOwn = ({ origin }: Waiting): boolean => origin.branch === branch();
    const standing = new Set(baseline.changes.map(({ path }) => path));
    const taken = new Map([...left].map(({ path }) => [path, baseOf(path)]));
    const again = new Set(taken.keys());
    const dirty = new Set(left.size > 0 ? hook.versions.uncommitted() : []);

    /** The commit of this branch from before the change, if the branch has the change. */
    function before(change: Waiting, isCarried: boolean): string | undefined {
      const { path, origin } = change;
      if (isOwn(change)) return origin.since;
      if (change.isPassedOn) return undefined;
      const base = taken.get(path) ?? baseOf(path);
      const found = lastWithout(change, commitOf("HEAD")) ?? lastWithout(change, base);
      const isHere = idIn(base, path) === origin.was || dirty.has(path) || base !== commitOf("HEAD");
      return found ?? (isCarried && isHere ? base : undefined);
    }

    baseline.waiting = [...all.filter(isOwn), ...all.filter((one) => !isOwn(one))].flatMap((change) => {
      const { path, kind, runs, origin, version, tip } = change;
      const isUncommitted = left.has(change) && idIn(tip, path) === origin.was;
      const since = standing.has(path) ? undefined : before(change, isUncommitted);
      const isSame = since !== undefined && (since === origin.since || idIn(since, path) === origin.was);
      if (since !== undefined) {
        if (isSame) baseline.versions.set(path, version);
        if (isSame) taken.delete(path);
        else taken.set(path, since);
        const here = { ...origin, branch: branch(), since, was: isSame ? origin.was : idIn(since, path) };
        const stamp = isSame && left.has(change) ? change.stamp : "";
        const violation: Violation = { path, kind, lost: change.lost, runs, stamp, origin: here };
        baseline.changes.push(violation);
        baseline.stamps.set(path, "");
        standing.add(path);
        again.add(path);
      }
      // What was never committed leaves nothing behind, but for the uncommitted work that it overwrote.
      const isOver = isUncommitted ? isSame || holds(tip, path, version) : isSame && isOwn(change);
      const isOrphan = Date.now() - change.left > ORPHAN_MS && !commitOf(`refs/heads/${origin.branch}`);
      return isOver || isOrphan ? [] : { ...change, isPassedOn: change.isPassedOn || since !== undefined };
    });
    take([...taken]);
    return [...again];
  }

  return {
    history,
    findLeft,
    follow,
    takeBrought(paths) {
      const bases = paths.filter(history.isMoved).map((path): [string, string] => [path, baseOf(path)]);
      take(bases.filter(isOutdated));
    },
    originOf: (path) => (commitOf("HEAD") ? originIn(branch(), path, commitsOf(path, false)) : undefined),
  };
}

/**
 * Looks for a change in the history of a commit: by its bytes, so that a rebase or a cherry-pick does not hide it.
 * Gives the last commit of that line that is without it.
 */
function searchIn({ git, linesOf, log }: History): (change: Waiting, commit: string) => string | undefined {
  const writesIn = memo((range: string) => {
    let [commit, seconds] = ["", ""];
    return linesOf(`${LOG} --no-abbrev --no-renames --relative --format=%H,%ct ${range}`).flatMap((line) => {
      const [, id, path] = /^:.* (\w+) \w\t(.*)$/s.exec(line) ?? [];
      if (id) return { commit, seconds: Number(seconds), path, id: id.replace(/^0+$/, "") };
      if (line) [commit = "", seconds = ""] = line.split(",");
      return [];
    });
  });
  const parentOfRange = memo((range: string) => {
    const [first, last = ""] = range.split("..");
    const later = [first, ...(git("rev-list", "--ancestry-path", range, "--")?.split("\n") ?? [])];
    const line = git("rev-list", "--first-parent", `-${later.length + 1}`, last, "--")?.split("\n");
    return line?.find((commit) => !later.includes(commit));
  });

  return ({ path, tip, origin: { since, ids, time } }, commit) => {
    if (ids.length === 0) return undefined;
    // Another branch may have had the same bytes all along.
    const found = writesIn(`${commit} ^${since}`).find(
      (write) =>
        write.path === path &&
        ids.includes(write.id) &&
        (write.seconds * 1000 > time ||
          log?.some(({ to, why }) => to === write.commit && !SWITCH.test(why)) ||
          writesIn(`${tip} ^${since}`).some((own) => own.commit === write.commit)),
    );
    return found && (parentOfRange(`${found.commit}..${commit}`) ?? since);
  };
}
