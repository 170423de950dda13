import {
  context,
  deny,
  notice,
  type OutcomeOf,
  type PathSetting,
  pathSet,
  shellWord,
  slashed,
  firstFew,
} from "wazir-hooks";
import type { Violation, News } from "./baseline.ts";
import type { PathGuardContext } from "./rules.ts";

const MAX_NAMED = 20;
const CHANGED = "Protected files changed while your commands ran";
const NOT_YOURS =
  "If your commands cannot have made a change, leave that file alone and tell the user, who may be editing it.";

type Item = Pick<Violation, "path" | "kind" | "lost">;

/** Tells the agent and the user what was found. */
export function announce(hook: PathGuardContext, news: News[]): OutcomeOf<"context" | "notice">[] {
  const restored = distinct(news.filter((item) => item.restored));
  const standing = distinct(news.filter((item) => !item.restored));
  return [
    ...(restored.length > 0 ? [context(restoredText(hook, restored)), restoredNotice(hook, restored)] : []),
    ...(standing.length > 0
      ? [context(instructions(hook, `${CHANGED}:`, standing)), standingNotice(hook, standing)]
      : []),
  ];
}

/** At a stop, only a denial reaches the agent. */
export function holdStop(
  hook: PathGuardContext,
  news: News[],
  standing: Violation[],
): OutcomeOf<"deny" | "notice">[] {
  const restored = distinct(news.filter((item) => item.restored));
  const reasons = [
    ...(restored.length > 0 ? [restoredText(hook, restored)] : []),
    ...(standing.length > 0 ? [instructions(hook, "Protected files are still changed:", standing)] : []),
  ];
  const notices = announce(hook, news).filter((outcome) => outcome.effect === "notice");
  return reasons.length > 0 ? [...notices, deny(reasons.join("\n\n"))] : notices;
}

export function standingNotice(hook: PathGuardContext, items: Item[]): OutcomeOf<"notice"> {
  const cli = cliHere(hook);
  const choice = `Put them back with \`${cli} restore\`, or keep them with \`${cli} accept\`.`;
  return notice(`Protected files changed: ${inOneLine(hook, items)}. ${choice}`);
}

function restoredNotice(hook: PathGuardContext, items: Item[]): OutcomeOf<"notice"> {
  const cli = cliHere(hook);
  return notice(
    `Wazir put back protected files: ${inOneLine(hook, items)}. To undo that: ${cli} restore --undo`,
  );
}

/** Typed in the main checkout, the command would work on the files there. */
function cliHere({ project: { cli, root, worktree }, isOneOfSeveral }: PathGuardContext): string {
  return worktree === slashed(root) && !isOneOfSeveral ? cli : `cd ${shellWord(worktree)} && ${cli}`;
}

function restoredText(hook: PathGuardContext, items: Item[]): string {
  return [
    `${CHANGED}, and Wazir has put them back:`,
    ...lines(hook, items),
    ...adviceFor(hook, items),
    "Do not change them again. If the task needs that, ask the user.",
  ].join("\n");
}

function instructions(hook: PathGuardContext, opening: string, items: Item[]): string {
  const kept = items.filter(({ lost }) => !lost).map(({ path }) => asArgument(path));
  const command = [cliHere(hook), "restore", ...(items.length > MAX_NAMED ? [] : kept)].join(" ");
  return [
    opening,
    ...lines(hook, items),
    ...(kept.length > 0 ? [`Put them back with: ${command}`] : []),
    ...adviceFor(hook, items),
    NOT_YOURS,
  ].join("\n");
}

function adviceFor(hook: PathGuardContext, items: Item[]): string[] {
  const covers = ({ path: glob }: PathSetting): boolean =>
    items.map(({ path }) => path).some(pathSet([glob]).has);
  return writersAdvice(hook, covers);
}

export function writersAdvice(
  { project }: PathGuardContext,
  applies: (setting: PathSetting) => boolean,
): string[] {
  return project.pathSettings
    .filter((setting) => setting.writers.length > 0 && applies(setting))
    .map(
      ({ path, writers }) =>
        `Only \`${writers.join("` or `")}\` may change ${path}, in a call in which nothing else writes.`,
    );
}

const distinct = (items: Item[]): Item[] => [...new Map(items.map((item) => [item.path, item])).values()];

const asArgument = (path: string): string => shellWord(path.startsWith("-") ? `./${path}` : path);

function describe({ path, kind, lost }: Item): string {
  // A name with a line break in it must not pass for a line of the message.
  const name = /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
  return `${name} (${kind}${lost ? "; too large to keep, so Wazir cannot put it back" : ""})`;
}

function listed({ project, isOneOfSeveral }: PathGuardContext, items: Item[]): string[] {
  const folder = isOneOfSeveral ? `${project.worktree}/` : "";
  const described = items.map((item) => describe({ ...item, path: folder + item.path }));
  return firstFew(described, MAX_NAMED);
}

const lines = (hook: PathGuardContext, items: Item[]): string[] =>
  listed(hook, items).map((line) => `- ${line}`);
const inOneLine = (hook: PathGuardContext, items: Item[]): string => listed(hook, items).join(", ");
