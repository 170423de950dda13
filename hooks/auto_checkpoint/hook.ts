import { existsSync } from "node:fs";
import { join } from "node:path";
import { clip, defineHook, type Event, type HookContext, redact } from "wazir-hooks";
import { sentences } from "../shared/prose.ts";
import { emptyTree, headOf, type Repository, repositoryAt } from "../shared/repository.ts";
import { snapshot } from "../shared/snapshot.ts";
import { type Options, prune, sameFiles, saveCheckpoint } from "./checkpoints.ts";

export default defineHook("stop", (event, hook: HookContext<Options>) => {
  const repo = currentRepository(event, hook);
  if (!repo) return;
  const tree = snapshot(repo);
  if (sameFiles(repo, headOf(repo) ?? emptyTree(repo), tree)) return;

  const [opening = "At a stop"] = sentences(redact(event.message ?? ""));
  const { name } = saveCheckpoint(repo, hook.options.prefix, tree, clip(opening, 120));
  prune(repo, hook.options);
  hook.logger.info(`the work tree is saved as ${name}`);
});

/** The project, or its twin in the linked worktree that the agent has moved to. */
function currentRepository({ root, cwd }: Event, { exec }: HookContext<Options>): Repository | undefined {
  const own = repositoryAt(root, exec);
  if (!own || cwd === root) return own;
  const other = repositoryAt(cwd, exec);
  const isOtherWorktree = other?.commonDir === own.commonDir && other.top !== own.top;
  if (!isOtherWorktree) return own;
  const twin = join(other.top, own.folder);
  return existsSync(twin) ? repositoryAt(twin, exec) : own;
}
