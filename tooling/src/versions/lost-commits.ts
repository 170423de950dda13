import { join } from "node:path";
import type { LeaveOut } from "../model/versions.ts";
import { attempt } from "../util/errors.ts";
import { memo } from "../util/memo.ts";
import { repositoryOf, versionsIn } from "./compare.ts";
import { changedBetween } from "./repository.ts";
import type { Series } from "./series.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Git drops a commit that no ref reaches, as after an amend or a rebase. So a checkpoint that relies on such a one is
 * made to rely on `head`, and gets copies of the files that would go.
 */
export function moveOffLostCommits(
  workspace: Workspace,
  series: Series,
  head: string,
  leaveOut: LeaveOut,
): void {
  const repo = repositoryOf(workspace);
  const onlyIn = memo((commit: string) => {
    const objects = repo.git(["rev-list", "--objects", "--missing=allow-any", commit, "--not", "--all"]);
    return new Set(objects.toString().match(/^\w+/gm));
  });
  for (const record of series.list()) {
    attempt(() => {
      const commit = record.base?.commit ?? head;
      if (commit === head || onlyIn(commit).size === 0) return;
      const paths = changedBetween(repo, commit, head).filter(
        (path) => !leaveOut(join(workspace.root, path)),
      );
      const files = [...record.files, ...versionsIn(workspace, record, paths)];
      const going = files.filter(([, version]) => onlyIn(commit).has(version?.id ?? ""));
      const copies = series.copyFromGit(new Map(going));
      series.write({
        ...record,
        files: new Map([...files, ...copies]),
        base: { ...record.base, commit: head },
      });
    });
  }
}
