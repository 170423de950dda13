import { existsSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { scriptPath } from "../../hosts/git/config.ts";
import { attempt } from "../../util/errors.ts";
import { fingerprint } from "../../util/fingerprint.ts";
import type { FileEdit, HostChange, Installer } from "../installer.ts";
import { readExactly } from "../read.ts";
import { findBlock, withBlock, withoutBlock, type Call } from "./block.ts";
import { handoverFor, mentions } from "./by-hand.ts";
import { isInside, repositoryOf, type Repository } from "./repository.ts";

const NO_REPOSITORY =
  "This is no git repository, so its hooks do not run. After `git init`, run `wazir install` again.";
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
    const unused = host.capabilities.events.filter((event) => !calls.some((call) => call.event === event));
    const changes = [...calls.map((call) => connect(repository, call)), disconnect(repository, unused)];

    // Without the mark this is a fresh clone, as in CI, which cannot have what is never committed.
    const fresh = !existsSync(markOf(repository));
    const isLocal = (path: string): boolean =>
      fresh && (repository.shared || isInside(path, repository.commonDir));
    const mark: FileEdit[] = fresh ? [{ path: markOf(repository), after: MARK_TEXT }] : [];
    const edits = [...changes.flatMap(({ edits }) => edits), ...mark];
    return {
      edits: edits.map((edit) => ({
        ...edit,
        path: shown(root, repository, edit.path),
        local: isLocal(edit.path),
      })),
      notes: changes.flatMap(({ notes }) => notes),
      byHand: changes.flatMap(({ byHand = [] }) => byHand).filter((path) => !isLocal(path)),
      record: {},
    };
  },

  uninstall(root, { capabilities }) {
    const repository = repositoryOf(root);
    if (!repository) return { edits: [], notes: [] };
    const { edits, notes } = disconnect(repository, capabilities.events);
    const mark = readExactly(root, markOf(repository));
    if (mark !== undefined) edits.push({ path: markOf(repository), before: mark });
    return { edits: edits.map((edit) => ({ ...edit, path: shown(root, repository, edit.path) })), notes };
  },

  isPresent(root, { capabilities }) {
    const repository = attempt(() => repositoryOf(root));
    return repository !== undefined && disconnect(repository, capabilities.events).edits.length > 0;
  },
};

const scriptIn = ({ project }: Repository, event: string): string => posix.join(project, scriptPath(event));

const markOf = ({ commonDir, project }: Repository): string =>
  join(commonDir, `wazir-${fingerprint(project)}`);

/** A committed file by its name in the project. Git's own stay absolute, so that no folder of git's is tidied away. */
function shown(root: string, { commonDir }: Repository, path: string): string {
  return isInside(path, root) && !isInside(path, commonDir) ? relative(root, path) : path;
}

function connect(repository: Repository, call: Call): HostChange {
  const path = join(repository.hooks, call.event);
  const handover = handoverFor(repository, call);
  const isOwnScript = path === join(repository.top, call.script);
  const before = handover || isOwnScript ? undefined : readExactly(repository.top, path);
  const hasBlock = before !== undefined && findBlock(before, call.script) !== undefined;
  const isCalledByHand = (): boolean =>
    !hasBlock && !handover?.skipped && mentions(handover?.file ?? path, call.script);

  if (isOwnScript || isCalledByHand()) return { edits: [], notes: [] };
  if (handover) return { edits: [], notes: [`Not active yet: ${handover.advice}`], byHand: [handover.file] };
  const after = withBlock(before, call);
  return { edits: after === before ? [] : [{ path, before, after, executable: true }], notes: [] };
}

/** Also from where git looked before `core.hooksPath` changed. */
function disconnect(repository: Repository, events: string[]): HostChange {
  const folders = new Set([
    repository.hooks,
    join(repository.commonDir, "hooks"),
    join(repository.top, ".husky"),
  ]);
  const change: HostChange = { edits: [], notes: [] };
  for (const event of events) {
    const script = scriptIn(repository, event);
    for (const folder of folders) {
      const path = join(folder, event);
      const before = attempt(() => readExactly(repository.top, path));
      if (before === undefined || !findBlock(before, script)) continue;
      change.edits.push({ path, before, after: withoutBlock(before, script) });
    }
    const file =
      handoverFor(repository, { event, script, failClosed: false })?.file ?? join(repository.hooks, event);
    if (!change.edits.some(({ path }) => path === file) && mentions(file, script)) {
      change.notes.push(`Remove the line that calls ${script} from ${file}.`);
    }
  }
  return change;
}
