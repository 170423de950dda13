import { readFileSync } from "node:fs";
import {
  attempt,
  type FileVersion,
  type FileVersions,
  type Identity,
  identityOf,
  isStillThere,
  stampOf,
  statsOf,
  writePrivateFile,
} from "wazir-hooks";
import type { PathGuardContext } from "./rules.ts";

/** A path and its stamp. A folder's path ends in `/`. */
type Stamps = [path: string, stamp: string][];

/** A change that stands until the file is put back or accepted. */
export interface Violation {
  path: string;
  kind: "changed" | "added" | "removed";
  /** The file's stamp when the change was found. */
  stamp: string;
  /** The runs whose calls can have made it. */
  runs: string[];
  /** The earlier bytes were too large to keep. */
  lost?: boolean;
  /** Nothing outside git. */
  origin?: Origin;
}

/** Where in git's history a change was made. An id is empty for a file that is not there. */
export interface Origin {
  /** Or the commit of a detached `HEAD`. */
  branch: string;
  /** The last commit without the change, and the file's id there. */
  since: string;
  was: string;
  /** The file's ids in the commits that have the change. */
  ids: string[];
  /** It was made no earlier. */
  time: number;
}

/** A change on a branch that is not checked out. */
export interface Waiting extends Violation {
  origin: Origin;
  /** How the file should be there. */
  version: FileVersion | null;
  /** That branch's commit when it was left, and the time. */
  tip: string;
  left: number;
  /** Another branch has taken it over, and answers for the branches that start there. */
  isPassedOn?: boolean;
}

/** What a run has yet to hear. */
export interface News extends Pick<Violation, "path" | "kind" | "lost"> {
  run: string;
  restored?: boolean;
}

/** All that a check reads when nothing has changed. */
export interface BaselineSummary {
  format: 1;
  globs: string[];
  /** Of the protected files, and of the folders that are looked at every time. */
  stamps: Stamps;
  changes: Violation[];
  news: News[];
  /** Git's log of the moves of `HEAD`. */
  reflog?: string;
  /** The stamp of `HEAD`, while a move of it could matter. */
  head?: string;
  waiting?: Waiting[];
  owner?: Identity;
}

/** The protected files of a worktree as they should be, and as they were last seen. */
export interface Baseline extends Omit<BaselineSummary, "stamps"> {
  stamps: Map<string, string>;
  /** The folders of a large tree in which a glob could match. They are looked at only at a prompt and a stop. */
  farStamps: Map<string, string>;
  versions: FileVersions;
  /** The symlinks that led to protected folders when those were first seen. */
  links: string[];
}

/** Three lines of JSON: the summary, the far folders, and the rest. One file, so that they change together. */
export const baselineFile = ({ versions }: PathGuardContext): string => `${versions.folder}/baseline`;

export function noBaseline({ project }: PathGuardContext): Error {
  return new Error(
    `No protected files are kept for ${project.worktree}. Wazir keeps them from an agent's first prompt there, while \`protected_paths\` is installed.`,
  );
}

/** Parses each line when it is first asked for. Nothing if there is no baseline, or it is damaged. */
export function openBaseline(
  hook: PathGuardContext,
): { summary: BaselineSummary; far(): Stamps; whole(): Baseline } | undefined {
  const lines = attempt(() => readFileSync(baselineFile(hook), "utf8").split("\n"));
  const summary =
    lines?.length === 4 ? attempt(() => JSON.parse(lines[0] ?? "") as BaselineSummary) : undefined;
  if (!lines || summary?.format !== 1) return undefined;
  const far = (): Stamps => JSON.parse(lines[1] ?? "") as Stamps;
  function whole(): Baseline {
    const [versions, links] = JSON.parse(lines?.[2] ?? "") as [[string, FileVersion][], string[]];
    const stamps = new Map(summary?.stamps);
    return {
      ...(summary as BaselineSummary),
      stamps,
      farStamps: new Map(far()),
      versions: new Map(versions),
      links,
    };
  }
  return { summary, far, whole };
}

export const hasChanges = ({ changes, waiting = [] }: Pick<Baseline, "changes" | "waiting">): boolean =>
  changes.length + waiting.length > 0;

/** Nothing either if it is of another project that was at this path. */
export function loadBaseline(hook: PathGuardContext, isForCheck = false): Baseline | undefined {
  const baseline = attempt(() => openBaseline(hook)?.whole());
  // In a container's image, a folder is born again at the first change below it, which a check must not miss.
  if (baseline && isForCheck && !hasChanges(baseline)) return baseline;
  return baseline?.owner && !isStillThere(baseline.owner) ? undefined : baseline;
}

export function emptyBaseline(): Baseline {
  const maps = { stamps: new Map(), farStamps: new Map(), versions: new Map() };
  return { format: 1, globs: [], changes: [], news: [], links: [], ...maps };
}

export function saveBaseline(
  hook: PathGuardContext,
  { stamps, farStamps, versions, links, ...rest }: Baseline,
): void {
  const kept = [...versions].filter(([, version]) => version);
  const owner = identityOf(hook.project.worktree);
  const lines = [{ ...rest, owner, stamps: [...stamps] }, [...farStamps], [kept, links]];
  writePrivateFile(baselineFile(hook), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Tells the stamps that no longer fit. */
export const staleIn =
  (root: string) =>
  (entry: Stamps[number]): boolean =>
    stampOf(statsOf(`${root}/${entry[0]}`)) !== entry[1];

/** Makes these files, as they are now, the way that they should be. */
export function accept(hook: PathGuardContext, baseline: Baseline, paths: string[]): void {
  const accepted = new Set(paths);
  for (const path of paths) baseline.versions.delete(path);
  for (const [path, version] of hook.versions.store().add(paths, baseline.versions)) {
    baseline.versions.set(path, version);
  }
  const ids = new Map(baseline.changes.map(({ path, origin }) => [path, origin?.ids]));
  baseline.changes = baseline.changes.filter(({ path }) => !accepted.has(path));
  // The same change on other branches is accepted with it.
  baseline.waiting = baseline.waiting?.filter(
    ({ path, origin }) => !accepted.has(path) || !origin.ids.some((id) => ids.get(path)?.includes(id)),
  );
}
