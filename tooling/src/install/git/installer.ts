import { existsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { scriptPath } from "../../hosts/git/config.ts";
import type { Host } from "../../model/host.ts";
import { attempt } from "../../util/errors.ts";
import { fingerprint } from "../../util/fingerprint.ts";
import { isWithin } from "../../util/paths.ts";
import type { FileEdit, HostChange, Installer } from "../installer.ts";
import { readExactly } from "../read.ts";
import { findBlock, inlineCall, withBlock, withoutBlock, type GitHookCall } from "./block.ts";
import { manualStepFor, mentions } from "./by-hand.ts";
import { otherUserOf } from "./other-checkouts.ts";
import { hookFile, legacyName, repositoryOf, type GitHookPaths } from "./repository.ts";
import { syncSimpleGitHooks } from "./simple-git-hooks.ts";

const NO_REPOSITORY =
  "This is no git repository, so its hooks do not run. After `git init`, run `wazir install` again.";
const NO_HUSKY =
  "Not active yet: git runs no hooks in this checkout until husky is set up in it. Run `npx husky` here.";
const MARK_TEXT = "Wazir's git hooks are installed in this clone.\n";

export const gitInstaller: Installer = {
  install({ root }, { host, entries }) {
    const repository = repositoryOf(root);
    if (!repository) return { edits: [], notes: [NO_REPOSITORY], record: {} };
    const calls = entries.map(({ event, value }) => ({
      event,
      script: scriptIn(repository, event),
      failClosed: value.failClosed === true,
    }));
    const unused = callsOf(repository, host).filter(
      ({ event }) => !calls.some((call) => call.event === event),
    );
    const changes = [
      ...calls.map((call) => connect(repository, call)),
      disconnect(repository, unused),
      syncSimpleGitHooks(repository.top, calls, unused),
    ];

    // Without the mark this is a fresh clone, as in CI, which cannot have what is never committed.
    const fresh = !existsSync(markOf(repository));
    const isLocal = (path: string): boolean =>
      fresh && (repository.shared || isWithin(path, repository.commonDir));
    const mark: FileEdit[] = fresh ? [{ path: markOf(repository), after: MARK_TEXT }] : [];
    const edits = [...changes.flatMap(({ edits }) => edits), ...mark];
    return {
      edits: edits.map((edit) => ({
        ...edit,
        path: shown(root, repository, edit.path),
        local: isLocal(edit.path),
      })),
      notes: [...changes.flatMap(({ notes }) => notes), ...(repository.lacksHusky ? [NO_HUSKY] : [])],
      byHand: changes.flatMap(({ byHand = [] }) => byHand).filter((path) => !isLocal(path)),
      record: {},
    };
  },

  uninstall(root, host) {
    const repository = repositoryOf(root);
    if (!repository) return { edits: [], notes: [] };
    const calls = callsOf(repository, host);
    const { edits, notes, neededBy } = disconnect(repository, calls);
    edits.push(...syncSimpleGitHooks(repository.top, [], calls).edits);
    const mark = readExactly(root, markOf(repository));
    if (neededBy) notes.push(`Git's hooks stay, since ${neededBy} uses them.`);
    else if (mark !== undefined) edits.push({ path: markOf(repository), before: mark });
    return { edits: edits.map((edit) => ({ ...edit, path: shown(root, repository, edit.path) })), notes };
  },

  isPresent(root, host) {
    const repository = attempt(() => repositoryOf(root));
    return repository !== undefined && disconnect(repository, callsOf(repository, host)).edits.length > 0;
  },
};

const callsOf = (repository: GitHookPaths, { capabilities }: Host): GitHookCall[] =>
  capabilities.events.map((event) => ({ event, script: scriptIn(repository, event), failClosed: false }));

const scriptIn = ({ project }: GitHookPaths, event: string): string => posix.join(project, scriptPath(event));

const markOf = ({ commonDir, project }: GitHookPaths): string =>
  join(commonDir, `wazir-${fingerprint(project)}`);

/** A committed file by its name in the project. Git's own stay absolute, so that no folder of git's is tidied away. */
function shown(root: string, { commonDir }: GitHookPaths, path: string): string {
  return isWithin(path, root) && !isWithin(path, commonDir) ? relative(root, path) : path;
}

function connect(repository: GitHookPaths, call: GitHookCall): HostChange {
  const path = hookFile(repository, call.event);
  const manualStep = manualStepFor(repository, call);
  const isOwnScript = path === join(repository.top, call.script);
  const before = manualStep || isOwnScript ? undefined : readExactly(repository.top, path);
  const hasBlock = before !== undefined && findBlock(before, call.script) !== undefined;
  const isCalledByHand = (): boolean =>
    !hasBlock && !manualStep?.skipped && mentions(manualStep?.file ?? path, call.script);

  if (isOwnScript || isCalledByHand()) return { edits: [], notes: [] };
  if (manualStep) {
    return { edits: [], notes: [`Not active yet: ${manualStep.advice}`], byHand: [manualStep.file] };
  }
  const after = withBlock(before, call);
  return { edits: after === before ? [] : [{ path, before, after, executable: true }], notes: [] };
}

/** Also from where git looked before `core.hooksPath` changed. A hook that another checkout needs stays. */
function disconnect(repository: GitHookPaths, calls: GitHookCall[]): HostChange & { neededBy?: string } {
  const { top, hooks, commonDir } = repository;
  const folders = new Set([hooks, join(commonDir, "hooks"), join(top, ".husky")]);
  const [edits, notes]: [FileEdit[], string[]] = [[], []];
  let neededBy: string | undefined;
  for (const call of calls) {
    const { event, script } = call;
    const edited: string[] = [];
    const files = [...folders].map((folder) => join(folder, event));
    for (const path of [...files, ...files.map(legacyName)]) {
      const before = attempt(() => readExactly(top, path));
      const after = before && withoutBlock(before.replace(inlineCall(call), ""), script);
      if (after === before) continue;
      edited.push(path);
      const isThisCheckouts = isWithin(path, top) && !isWithin(path, commonDir);
      const user = isThisCheckouts ? undefined : otherUserOf(repository, script);
      if (user) neededBy = user;
      else edits.push({ path, before, after });
    }
    const file = manualStepFor(repository, call)?.file ?? hookFile(repository, event);
    if (!edited.includes(file) && mentions(file, script)) {
      notes.push(`Remove the line that calls ${script} from ${file}.`);
    }
  }
  return { edits, notes, neededBy };
}
