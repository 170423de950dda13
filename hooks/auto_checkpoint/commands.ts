import type { CommandDefinition, HookContext } from "wazir-hooks";
import { type Repository, repositoryAt, splitNul } from "../shared/repository.ts";
import { snapshot } from "../shared/snapshot.ts";
import { type Checkpoint, listCheckpoints, type Options } from "./checkpoints.ts";
import { restore, type Restored } from "./restore.ts";

const NO_CHECKPOINTS = "There are no checkpoints yet.";

export const commands: CommandDefinition<Options>[] = [
  {
    usage: "checkpoint list",
    description: "list the checkpoints, the latest first",
    run(_, hook) {
      const checkpoints = listCheckpoints(open(hook), hook.options.prefix);
      const width = checkpoints[0]?.name.length ?? 0;
      const lines = checkpoints.map(
        ({ name, time, subject }) => `${name.padEnd(width)}  ${time}  ${subject}`,
      );
      return { text: lines.join("\n") || NO_CHECKPOINTS, json: { checkpoints } };
    },
  },
  {
    usage: "checkpoint diff [name]",
    description: "show what has changed since a checkpoint, by default the latest",
    flags: { "--stat": "Only count the changed lines of each file" },
    run({ args: [name = "latest"], flags }, hook) {
      const repo = open(hook);
      const checkpoint = find(repo, hook.options.prefix, name);
      const range = [checkpoint.commit, snapshot(repo), "--", repo.pathspec];
      const diff = repo.git(["diff-tree", "-r", flags["stat"] ? "--stat" : "--patch", ...range]);
      const files = splitNul(repo.git(["diff-tree", "-r", "-z", "--name-only", ...range]));
      const text = diff.replace(/\n$/, "") || `Nothing has changed since ${checkpoint.name}.`;
      return { text, json: { checkpoint: checkpoint.name, files, diff } };
    },
  },
  {
    usage: "checkpoint restore <name>",
    description: "take a checkpoint, then put back the files of an earlier one",
    flags: { "--remove-new": "Also remove the files that the checkpoint does not have" },
    run({ args: [name = ""], flags }, hook) {
      const repo = open(hook);
      const target = find(repo, hook.options.prefix, name);
      const restored = restore(repo, hook.options.prefix, target, flags["removeNew"] === true);
      return {
        text: describe(target, restored),
        json: { checkpoint: target.name, ...restored, saved: restored.saved?.name },
      };
    },
  },
];

function open({ project, exec }: HookContext<Options>): Repository {
  const repo = repositoryAt(project.root, exec);
  if (!repo) throw new Error(`Checkpoints need git, and ${project.root} is not in a git repository.`);
  return repo;
}

function find(repo: Repository, prefix: string, wanted: string): Checkpoint {
  const all = listCheckpoints(repo, prefix);
  const isWanted = ({ name, number, ref }: Checkpoint): boolean => [name, `${number}`, ref].includes(wanted);
  const found = wanted === "latest" ? all[0] : all.find(isWanted);
  if (found) return found;
  const names = all.map(({ name }) => name).join(", ");
  throw new Error(names ? `There is no checkpoint "${wanted}". There are: ${names}.` : NO_CHECKPOINTS);
}

function describe({ name }: Checkpoint, { saved, written, removed, kept }: Restored): string {
  return [
    ...written.map((path) => `restored  ${path}`),
    ...removed.map((path) => `removed   ${path}`),
    ...kept.map((path) => `kept      ${path}`),
    saved
      ? `Restored ${name}. What it replaced is saved as ${saved.name}.`
      : `The files of ${name} are in place already.`,
    ...(kept.length > 0 ? [`The kept files are not in ${name}; --remove-new removes them.`] : []),
  ].join("\n");
}
