import { join, posix } from "node:path";
import { usesFiles } from "../../model/files-placeholder.ts";
import { messageOf } from "../../model/diagnostic.ts";
import { MANIFEST_FILE } from "../../model/manifest.ts";
import type { Outcome } from "../../model/verdict.ts";
import { clip } from "../../util/clip.ts";
import { elapsedMs } from "../../util/clock.ts";
import { attempt } from "../../util/errors.ts";
import { checkoutAround, folderInCheckout, type Checkout } from "../../util/git-folder.ts";
import { absolutePath } from "../../util/paths.ts";
import { writePrivateFile } from "../../util/private-files.ts";
import { shellWord } from "../../util/shell-quote.ts";
import { possiblePaths } from "../handlers/script-folder.ts";
import type { Selected } from "../judging/select.ts";
import type { CallContext } from "../call-context.ts";
import type { Routine, Task } from "../supervision/task.ts";
import { carryEdits, carryNewFiles } from "./carry-back.ts";
import { addSkipped, openCopy } from "./copy.ts";
import { enter, movedTo } from "./enter.ts";
import { exists, linkNamed, linkUncommitted } from "./links.ts";
import { contentOf, versionsOf, type Version } from "./versions.ts";
import { differing, untracked, unwatched, workTree, type WorkTree } from "./work-tree.ts";

type Handler = (context: CallContext, selected: Selected) => Routine<Outcome[]>;

/** How Wazir, Node, npm, pnpm and make say it. */
const NO_SUCH_COMMAND = /could not be run|Cannot find module|Missing script|No rule to make target/;

/** A routine goes on under the timer of its last task, which git's work in a large repository would outlast. */
const LEAVE_TIMER: Task = { work: () => undefined };

/** One run of a handler, on one version of the project. */
interface Check {
  context: CallContext;
  selected: Selected;
  version: Version;
  checkout: Checkout;
  own: WorkTree;
  /** The version's files that the hook is about and that it does not delete, from the top of the checkout. */
  paths: string[];
}

/**
 * Runs a command or a module on what is being committed or pushed: in the user's checkout where that holds the
 * same bytes, and else in a copy. Unstaged work is never moved aside, so a kill cannot lose it.
 */
export function* runOnJudgedFiles(
  context: CallContext,
  selected: Selected,
  run: Handler,
): Routine<Outcome[]> {
  function* runUntimed(...call: Parameters<Handler>): Routine<Outcome[]> {
    try {
      return yield* run(...call);
    } finally {
      yield LEAVE_TIMER;
    }
  }
  try {
    yield LEAVE_TIMER;
    return yield* runOnVersions(context, selected, runUntimed);
  } catch (error) {
    // The hooks go on from a copy on a branch from before Wazir, where no commit could fix a missing script.
    const hasManifest = exists(join(selected.event.root, MANIFEST_FILE));
    if (hasManifest || !NO_SUCH_COMMAND.test(messageOf(error))) throw error;
    return [
      { effect: "notice", text: `Hook "${selected.step.id}" cannot run on this branch, which has no Wazir.` },
    ];
  }
}

function* runOnVersions(context: CallContext, selected: Selected, run: Handler): Routine<Outcome[]> {
  const { event, step } = selected;
  const checkout = checkoutAround(event.root);
  const own = checkout && workTree(checkout.top);
  const matched = selected.files ?? event.writes;
  const versions = own ? versionsOf(own, event.raw, matched) : [];
  if (!own || versions.length === 0) return yield* run(context, selected);

  const folder = folderInCheckout(event.root);
  const namesFiles = step.handler.kind === "run" && usesFiles(step.handler.command);
  const outcomes: Outcome[] = [];
  for (const version of versions) {
    const present = version.files.filter(({ status }) => status !== "D");
    const names = new Set((namesFiles ? present : version.files).map(({ path }) => path));
    const files = matched.filter(({ path }) => names.has(path));
    const paths = present.map(({ path }) => posix.join(folder, path));
    const check = { context, selected: { ...selected, files }, version, checkout, own, paths };
    const isSame = present.every(({ bytes }) => !bytes) && isCheckedOut(check);
    outcomes.push(...(yield* isSame ? runInPlace(check, run) : runInCopy(check, run)));
  }
  return outcomes;
}

/** Any file counts, since a command also reads its settings and what the files import. */
function isCheckedOut({ own, version, paths }: Check): boolean {
  const judged = new Set(paths);
  return (
    differing(own, version.commit).length === 0 &&
    untracked(own, "others").length === 0 &&
    !unwatched(own).some((path) => judged.has(path) || exists(join(own.top, path)))
  );
}

function* runInPlace(check: Check, run: Handler): Routine<Outcome[]> {
  const { context, selected, own, version, paths } = check;
  const outcomes = yield* run(context, selected);
  return [...outcomes, ...refusal(check, differing(own, version.commit, paths))];
}

function* runInCopy(check: Check, run: Handler): Routine<Outcome[]> {
  const { context, selected, checkout, own, version, paths } = check;
  const { handler } = selected.step;
  const start = elapsedMs();
  const content = contentOf(own, version);
  const copy = openCopy(context.stateDir, checkout, own, content);
  const root = absolutePath(copy.top, folderInCheckout(selected.event.root));
  // The user must fix a problem in their own files.
  const inOwnTerms = (text: string): string => text.replaceAll(copy.top, () => own.top);
  try {
    addSkipped(copy, paths);
    linkUncommitted(own, copy);
    if ("command" in handler) {
      const words = [handler.command].flat().flatMap(possiblePaths);
      linkNamed(own, copy, absolutePath(selected.event.root, handler.cwd ?? "."), words);
    }
    const leave = enter(copy, root, version.files);
    // Checking out is not the hook's own time.
    context.deadline += elapsedMs() - start;
    let outcomes: Outcome[];
    let unstaged: string[] = [];
    try {
      outcomes = yield* run({ ...context, root }, movedTo(root, selected));
    } catch (error) {
      if (error instanceof Error) error.message = inOwnTerms(error.message);
      throw error;
    } finally {
      leave();
      if (!version.commit) unstaged = carryEdits(copy, own, content.tree);
      carryNewFiles(copy, own);
    }
    const judged = new Set(paths);
    const edited = differing(copy, version.commit).filter((path) => judged.has(path));
    const needsPatch = edited.some((path) => unstaged.includes(path));
    const told = outcomes.map((item) =>
      "reason" in item ? { ...item, reason: inOwnTerms(item.reason) } : item,
    );
    return [...told, ...refusal(check, edited, needsPatch ? savePatch(context, copy) : undefined)];
  } finally {
    copy.release();
  }
}

function savePatch({ stateDir }: CallContext, copy: WorkTree): string | undefined {
  const file = join(stateDir, "copies", "edits.patch");
  return attempt(() => {
    writePrivateFile(file, copy.git(["diff-files", "--binary"]));
    return file;
  });
}

/** A formatter's edits would otherwise be missing from the commit, and nobody would hear of it. */
function refusal({ selected, version }: Check, edited: string[], patch?: string): Outcome[] {
  if (edited.length === 0) return [];
  let advice = "Review that, stage it with `git add`, and commit again.";
  if (version.commit) advice = "Commit the files as it would leave them, and push again.";
  else if (patch) {
    const apply = `git apply --cached ${shellWord(patch)}`;
    advice = `Files with unstaged changes were left alone. Stage its edits with \`${apply}\` at the top of the repository, and commit again.`;
  }
  return [
    {
      effect: "deny",
      reason: `Hook "${selected.step.id}" changed ${clip(edited.join(", "), 1000)}. ${advice}`,
    },
  ];
}
