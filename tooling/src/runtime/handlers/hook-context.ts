import { resolve } from "node:path";
import type { FileAccess } from "../../model/files.ts";
import type { CommandPattern } from "../../model/command-pattern.ts";
import type { ProtectedPath } from "../../model/manifest.ts";
import type { Step } from "../../model/step.ts";
import type { Versions } from "../../model/versions.ts";
import type { HookContext, PathSetting } from "../../sdk/context.ts";
import { matchesCommand } from "../../match/commands.ts";
import { listRuns, storeIn } from "../../state/runs.ts";
import { loadSource } from "../../util/code-cache.ts";
import { smallText } from "../../util/text.ts";
import { currentBranch, worktreeRoot } from "../../util/git-folder.ts";
import type { CheckoutVersions } from "../../versions/index.ts";
import { loadVersions } from "../../versions/load.ts";
import { dirtyAtTurnStart, noteDirty } from "../../versions/turn-writes.ts";
import { cliCommand } from "../callers/cli-command.ts";
import { startJob } from "./background.ts";
import { msLeft, type Timeout } from "../supervision/deadline.ts";
import { exec } from "./exec.ts";
import { createLogger } from "./logger.ts";
import { plainRequire } from "./module-require.ts";
import { nestingEnv } from "../judging/nesting.ts";
import { redactSecretValues } from "../judging/secret-values.ts";
import type { CallContext } from "../call-context.ts";
import { sharedIn, worktreeOf } from "../turn.ts";

export function hookContext(
  context: CallContext,
  step: Step,
  timeout: Timeout,
  files: () => FileAccess[],
): HookContext {
  // A job and a terminal command come here with no dispatch.
  redactSecretValues(context);
  const { root, plan, run, stateDir } = context;
  return {
    id: step.id,
    options: step.handler.kind === "module" ? step.handler.options : {},
    get files() {
      return files();
    },
    project: {
      root,
      get worktree() {
        return worktreeOf(context).root;
      },
      protectedPaths: plan.protectedPaths,
      get pathSettings() {
        return (plan.pathSettings ?? []).map(pathSetting);
      },
      get cli() {
        return cliCommand(context);
      },
      policyPaths: plan.policyPaths,
      branch: (folder = ".") => currentBranch(resolve(root, folder)),
      runs: () => listRuns(stateDir),
    },
    get state() {
      return { run: storeIn(run.dir, step.id + (context.scope ?? "")), project: storeIn(stateDir, step.id) };
    },
    get versions() {
      return versionsOf(context, step, timeout);
    },
    inWorktree(folder) {
      // What a call's hooks share, its folder too, goes by its `run` object.
      const there = { ...context, run: { ...run } };
      sharedIn(there).cwd = worktreeRoot(folder, worktreeOf(context).root);
      const { project, versions } = hookContext(there, step, timeout, files);
      return { project, versions };
    },
    dryRun: context.dryRun === true,
    observing: step.observe === true,
    onVerdict: (listener) => void sharedIn(context).verdictListeners.push(listener),
    run,
    logger: createLogger(run, step.id),
    recordCall(fields) {
      context.recorded = { ...context.recorded, ...fields };
    },
    exec: (command, options = {}) =>
      exec(command, {
        ...options,
        cwd: resolve(root, options.cwd ?? "."),
        env: { ...options.env, ...nestingEnv(step) },
        timeoutMs: Math.min(options.timeoutMs ?? Infinity, msLeft(timeout)),
      }),
    ownModule() {
      const file = `${context.packageDir}/${step.handler.kind === "module" ? step.handler.file : ""}`;
      const source = smallText(file);
      return source && loadSource(source, file, plainRequire);
    },
    background: (name, data = {}, options = {}) => startJob(context, step, { name, data, ...options }),
  };
}

function pathSetting({ path, onChange, writers }: ProtectedPath<CommandPattern>): PathSetting {
  return {
    path,
    onChange,
    writers: writers.map(({ text }) => text),
    isWriter: (command) => writers.some((writer) => matchesCommand(writer, command)),
  };
}

function versionsOf(context: CallContext, step: Step, timeout: Timeout): Versions {
  const worktree = worktreeOf(context);
  const open = (): CheckoutVersions => loadVersions(worktree, () => msLeft(timeout));
  const changesNothing = context.dryRun || step.observe;
  return {
    keep: (paths, subject) =>
      changesNothing ? { name: "kept-1", skipped: [] } : open().keep(paths, subject),
    uncommitted: () => open().uncommitted(),
    noteTurnStart() {
      const versions = context.dryRun ? undefined : open();
      if (versions?.inGit) noteDirty(context.run, versions.turnStart());
    },
    dirtyAtTurnStart: () => dirtyAtTurnStart(context.run, worktree.root),
    folder: `${worktree.dir}/hooks/${step.id}`,
    store: () => open().store(step.id),
    snapshots: () => open().snapshots(),
  };
}
