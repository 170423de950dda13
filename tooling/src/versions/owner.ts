import { dirname, join } from "node:path";
import { readJson } from "../state/json-files.ts";
import { attempt } from "../util/errors.ts";
import { type Identity, identityOf, isStillThere } from "../util/identity.ts";
import { memo } from "../util/memo.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { versionFolders } from "../state/projects.ts";
import { hasCommit } from "./repository.ts";
import type { Workspace } from "./workspace.ts";

// Of projects that were at one path in turn, each has its snapshots in a folder of its own: `versions`, `versions-2`.

interface Owner extends Identity {
  /** An old commit, by which a copy or a new clone of the project is known. */
  commit?: string;
}

const fileIn = (folder: string): string => join(folder, "owner.json");

/** The folder for this project's snapshots. It is claimed before one is written. */
export const snapshotFolder = memo(({ root, dir, repo }: Workspace): { dir: string; claim: () => void } => {
  const owners = new Map(
    versionFolders(dirname(dir)).map((folder) => [folder, readJson<Owner | null>(fileIn(folder))]),
  );
  const find = (fits: (owner: Owner) => boolean): [string, unknown] | undefined =>
    [...owners].find(([, owner]) => owner && fits(owner));
  const own = find(isStillThere);
  let free = dir;
  for (let n = 2; owners.get(free); n++) free = `${dir}-${n}`;
  const [folder] = own ?? find(({ commit }) => hasCommit(repo, commit)) ?? [free];

  function claim(): void {
    if (own && owners.get(folder)?.commit) return;
    const commits = attempt(() => repo?.git(["rev-list", "--first-parent", "-1000", "HEAD", "--"]));
    const commit = commits?.toString().trim().split("\n").pop();
    writePrivateFile(fileIn(folder), JSON.stringify({ ...identityOf(root), commit }));
  }
  return { dir: folder, claim };
});
