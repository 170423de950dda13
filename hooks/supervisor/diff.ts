import { emptyTree, headOf, type Repository, repositoryAt } from "../shared/repository.ts";
import { snapshot } from "../shared/snapshot.ts";
import type { Hook } from "./options.ts";

const SECRET_FILES = ["**/.env", "**/.env.*", "**/*.pem", "**/*.key"];

/** From the last commit before the run to the files on disk, so that the agent's own commits are in it. */
export function diffOfRun({ project, exec, run }: Hook): string {
  const repo = repositoryAt(project.root, exec);
  if (!repo) return "";
  const base = commitBefore(repo, run.entries()[0]?.time) ?? emptyTree(repo);
  const excluded = SECRET_FILES.map((glob) => `:(exclude,glob)${glob}`);
  return repo.git(["diff-tree", "-r", "--patch", base, snapshot(repo), "--", repo.pathspec, ...excluded]);
}

/** `HEAD` if none is that old; nothing before the first commit. */
function commitBefore(repo: Repository, time: string | undefined): string | undefined {
  const head = headOf(repo);
  if (!head || !time) return head;
  return repo.git(["rev-list", "-1", "--first-parent", `--before=${time}`, head]).trim() || head;
}
