import {
  type CommandDefinition,
  type Comparison,
  type HookContext,
  type Snapshot,
  statsOf,
} from "wazir-hooks";
import { gitLines } from "../shared/git-names.ts";
import { explainingSandbox, reportRestore } from "../shared/restored.ts";
import { isSecretFile } from "../shared/secret-files.ts";
import type { Options } from "./hook.ts";

export const commands: CommandDefinition<Options>[] = [
  {
    usage: "checkpoint list",
    description: "list the checkpoints and the copies that restores and guards have made, the latest first",
    run(_, { versions }) {
      const [checkpoints, copies] = [versions.snapshots().checkpoints(), versions.snapshots().copies()];
      const all = [...checkpoints, ...copies];
      const width = all.reduce((most, { name }) => Math.max(most, name.length), 0);
      const text = all.map((snapshot) => describe(snapshot, width)).join("\n");
      return { text: text || "There are no checkpoints yet.", json: { checkpoints, copies } };
    },
  },
  {
    usage: "checkpoint diff [name]",
    description: "show what has changed since a checkpoint, by default the latest",
    flags: { "--stat": "Only count the changed lines of each file" },
    run({ args: [wanted = "latest"], flags }, { versions }) {
      const snapshots = versions.snapshots();
      const { name, changed, added } = snapshots.compare(wanted, isSecretFile);
      const diff = snapshots.diff({ name }, isSecretFile, flags["stat"] ? "stat" : "patch");
      const files = [...changed, ...added].sort();
      const otherwise =
        files.length > 0
          ? `Changed since ${name}: ${files.join(", ")}`
          : `Nothing has changed since ${name}.`;
      return { text: diff.replace(/\n$/, "") || otherwise, json: { checkpoint: name, files, diff } };
    },
  },
  {
    usage: "checkpoint restore <name>",
    description: "take a checkpoint, then put back the files of an earlier one",
    flags: { "--remove-new": "Also remove the files that the checkpoint does not have" },
    run({ args: [wanted = ""], flags }, hook) {
      const { prefix } = hook.options;
      const snapshots = hook.versions.snapshots();
      const found = snapshots.compare(wanted, isSecretFile);
      const { name, skipped, whole, changed, added } = found;
      const hasLostCommit = !whole && snapshots.checkpoints().some((other) => other.name === name);
      const unknown = hasLostCommit ? touchedSince(found, hook) : [];
      const paths = flags["removeNew"] ? [...changed, ...added] : changed;
      const subject = `Before restoring ${name}`;
      const needsCheckpoint = whole && paths.length > 0;
      const { before, restored } = explainingSandbox("Ask the user to run it.", () => ({
        before: needsCheckpoint
          ? snapshots.checkpoint({ prefix, subject, leaveOut: isSecretFile })
          : undefined,
        restored: snapshots.restore(name, paths),
      }));

      const saved = before?.name ?? restored.replaced;
      const kept = flags["removeNew"] ? [] : added;
      const closing = [
        ...kept.map((path) => `kept      ${path}`),
        ...skipped.map((path) => `skipped   ${path}: ${name} lacks it`),
        ...unknown.map((path) => `skipped   ${path}: it may have changed since`),
        hasLostCommit && `Git has dropped that commit, so only the uncommitted work of ${name} is back.`,
        saved
          ? `Restored ${name}. What it replaced is saved as ${saved}; \`wazir restore --undo\` returns it.`
          : !hasLostCommit && `The files of ${name} are in place already.`,
        kept.length > 0 && `The kept files are not in ${name}; --remove-new removes them.`,
      ];
      const fields = { checkpoint: name, saved, kept, skipped: [...skipped, ...unknown] };
      return { ...reportRestore(restored, closing, fields), ...(hasLostCommit && { exitCode: 1 }) };
    },
  },
];

/** The files that are newer than a checkpoint, and of which it says nothing. */
function touchedSince({ time, changed, added }: Comparison, hook: HookContext<Options>): string[] {
  const cwd = hook.project.worktree;
  const known = new Set([...changed, ...added]);
  const all = new Set(gitLines(hook.exec, { cwd }, "ls-files", "-co", "--exclude-standard"));
  const isNewer = (file: string): boolean => (statsOf(file)?.ctimeMs ?? Infinity) >= Date.parse(time);
  return [...all].filter(
    (path) => !known.has(path) && isNewer(`${cwd}/${path}`) && !isSecretFile(`${cwd}/${path}`),
  );
}

function describe({ name, time, subject, skipped }: Snapshot, width: number): string {
  const lacks = skipped.length > 0 ? ` (lacks ${skipped.join(", ")})` : "";
  return `${name.padEnd(width)}  ${time}  ${subject}${lacks}`;
}
