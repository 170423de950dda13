import { existsSync, mkdirSync } from "node:fs";
import { DISPATCHER } from "../hosts/shared/entries.ts";
import { UserError } from "../model/diagnostic.ts";
import type { Manifest } from "../model/manifest.ts";
import { PACKAGE_DIR } from "../model/plan.ts";
import { groupsOf, privateGroupOf } from "./groups.ts";
import {
  setOwnership,
  isLocked,
  locked,
  inspect,
  SET_GROUP,
  type FoundPath,
  type Ownership,
} from "./ownership.ts";
import { readOriginals, saveOriginals } from "./record.ts";
import { locksOf, type Lock } from "./targets.ts";

export interface OwnerChange {
  path: string;
  /** Absent: a folder to be made. */
  from?: FoundPath;
  /** Absent: a folder to be removed. */
  to?: Ownership;
}

/** Nothing is changed until `apply`. */
export interface ProtectPlan {
  steps: OwnerChange[];
  /** What it has to leave as it is, and why. */
  gaps: string[];
  apply(): void;
}

/** A path's group once it is locked. Only the one that the user has named may give others more than they had. */
function groupFor(
  path: string,
  { uid, gid, mode }: Ownership,
  to: Ownership,
  named: number | undefined,
): number {
  if ((to.mode & ~mode & 0o070) === 0) return gid;
  if (named !== undefined) return named;
  const own = privateGroupOf(uid);
  if (own === gid) return gid;
  // Its present group must neither lose nor gain by becoming like everyone else.
  const isInUse = ((mode >> 3) & 0o7) !== (mode & 0o7) || (mode & SET_GROUP) !== 0;
  if (own !== undefined && !isInUse && groupsOf(uid)?.includes(own)) return own;
  throw new UserError(
    `the owner of ${path} would keep its use through group ${gid}, and so would anyone else in that group. ` +
      "Name a group that may have it, best one that holds only the owner: wazir protect enable --group <name>",
  );
}

/** An owner who is not in a path's group would be shut out of it. */
function refuseLockOut(steps: OwnerChange[]): void {
  for (const { path, from, to } of steps) {
    if (!from || !to || from.uid === 0 || from.kind === "link") continue;
    // The rights that the owner is to keep through the group, and always reading. Others may have them anyway.
    const needed = ((to.mode >> 3) & (from.mode >> 6) & 0o7) | 0o4;
    if ((to.mode & needed) === needed) continue;
    const groups = groupsOf(from.uid);
    // An owner without an account has no groups to look up.
    if (!groups || groups.includes(to.gid)) continue;
    throw new UserError(
      `the owner of ${path} is not in group ${to.gid}, and would lose the use of it; chgrp it, or name another with --group`,
    );
  }
}

function requireProtectable(): void {
  if (["projects", "cache"].some((name) => existsSync(`${PACKAGE_DIR}/${name}`))) {
    throw new UserError(`${PACKAGE_DIR}/ here also holds Wazir's state, which must stay its user's`);
  }
  if (!existsSync(DISPATCHER)) {
    throw new UserError("there is nothing to protect yet; run `wazir install` first");
  }
}

export function planEnable(manifest: Manifest, group?: number): ProtectPlan {
  requireProtectable();
  const originals = readOriginals();
  const { locks, gaps } = locksOf(manifest);
  const owner = originals.get(".") ?? (inspect(".") as FoundPath);
  const newFolder = { kind: "folder" as const, uid: owner.uid, gid: owner.gid, mode: 0o755 };

  function stepFor([path, lock]: [string, Lock]): OwnerChange[] {
    const from = inspect(path);
    if (from?.hardLinked || from?.kind === "other") {
      gaps.push(`${path} ${from.hardLinked ? "has a second hard link" : "is no plain file"}`);
      return [];
    }
    if (from && isLocked(from, lock)) return [];
    // What is root's and on record was changed by an earlier run, which knew it as it was.
    if (from?.uid !== 0 || !originals.has(path)) {
      const { kind, uid, gid, mode } = from ?? newFolder;
      originals.set(path, { kind, uid, gid, mode, made: from ? undefined : true });
    }
    const original = originals.get(path) as Ownership;
    const to = locked(original, lock);
    return [{ path, from, to: { ...to, gid: groupFor(path, original, to, group) } }];
  }
  const steps = [...locks].flatMap(stepFor);
  refuseLockOut(steps);

  function apply(): void {
    saveOriginals(originals);
    // From the top down: each folder is root's before what is in it is touched, so no path can be diverted.
    for (const { path, from, to } of steps) {
      if (!from) mkdirSync(path, 0o755);
      setOwnership(path, from ?? (inspect(path) as FoundPath), to as Ownership);
    }
  }
  return { steps, gaps, apply };
}
