import { FORGET_GIT_DIR, scriptPath } from "../../hosts/git/config.ts";
import { DISPATCHER } from "../../hosts/shared/entries.ts";
import { MANIFEST_FILE } from "../../model/manifest.ts";
import { quoted, shellWord } from "../../util/shell-quote.ts";

/** One of the package's scripts, as a git hook must call it. */
export interface GitHookCall {
  event: string;
  /** From the top of the work tree, where git runs its hooks. */
  script: string;
  /** Git must stop if the script is missing. */
  failClosed: boolean;
}

/** All that is left of a hook that Wazir made, once its blocks are out. */
const OWN_HEAD = "#!/bin/sh\n# Made by `wazir install`. Add your own commands at the end.\n";
const END = "# <<< wazir";
/** Before version 9, husky's first line runs the whole script again; a block above it would run twice. */
const PREAMBLE = /^(?:#!.*\r?\n)?(?:\s*\. .*\/_\/husky\.sh.*\r?\n)?/;

const start = (script: string): string => `# >>> wazir ${JSON.stringify(script)}`;

/** The hook's text with the call first, where no `exit` or `exec` of its own can skip it. */
export function withBlock(text: string | undefined, call: GitHookCall): string {
  const hook = text ?? OWN_HEAD;
  const at = PREAMBLE.exec(hook)?.[0].length ?? 0;
  const [from, to] = findBlock(hook, call.script) ?? [at, at];
  return hook.slice(0, from) + block(call) + hook.slice(to);
}

/** Nothing if the hook was Wazir's alone. */
export function withoutBlock(text: string, script: string): string | undefined {
  const place = findBlock(text, script);
  if (!place) return text;
  const rest = text.slice(0, place[0]) + text.slice(place[1]);
  return rest === OWN_HEAD ? undefined : rest;
}

export function findBlock(text: string, script: string): [from: number, to: number] | undefined {
  const from = text.indexOf(start(script));
  const end = from < 0 ? -1 : text.indexOf(END, from);
  return end < 0 ? undefined : [from, text.indexOf("\n", end) + 1 || text.length];
}

/** For the user to add by hand. */
export function commandFor({ script }: GitHookCall): string {
  return `sh ${shellWord(script)}`;
}

/** A hook also runs on branches, and in repositories, that have no such script. */
export const callIfPresent = (call: GitHookCall): string =>
  `[ ! -f ${shellWord(call.script)} ] || ${commandFor(call)} "$@"`;

/** For the start of a command in another tool's config. It leaves git's stdin for the rest of that command. */
export function inlineCall(call: GitHookCall): string {
  const run = callIfPresent(call);
  if (call.event !== "pre-push") return `${run} || ${onFailure(call)}; `;
  return `refs=$(cat); printf '%s\\n' "$refs" | { ${run}; } || exit; [ -z "$refs" ] || exec <<EOF\n$refs\nEOF\n`;
}

function block(call: GitHookCall): string {
  const run = `wazir_hook "$@" || ${onFailure(call)}`;
  const keepingStdin = [
    "wazir_refs=$(cat)",
    `printf '%s\\n' "$wazir_refs" | ${run}`,
    '[ -z "$wazir_refs" ] || exec <<EOF',
    "$wazir_refs",
    "EOF",
  ];
  const lines = [
    start(call.script),
    "wazir_hook() (",
    ...findAndRun(call).map((line) => `  ${line}`),
    ")",
    ...(call.event === "pre-push" ? keepingStdin : [run]),
    END,
  ];
  return `${lines.join("\n")}\n`;
}

const onFailure = ({ event }: GitHookCall): string => (event === "post-commit" ? "true" : "exit");

/** The hook serves every branch and worktree, so it must also work in those that lack the script. */
function findAndRun({ event, script, failClosed }: GitHookCall): string[] {
  const project = script.slice(0, -scriptPath(event).length);
  const inProject = (path: string): string => shellWord(`./${project}${path}`);
  const say = (text: string): string => `echo ${quoted(`wazir: ${text}`)} >&2`;
  return [
    `script=${shellWord(`./${script}`)}`,
    '[ ! -f "$script" ] || exec sh "$script" "$@"',
    "# This checkout's own package has no such hook.",
    `[ ! -f ${inProject(DISPATCHER)} ] || exit 0`,
    "# It has no package: use another worktree's, or else the last good copy.",
    `script=$(git worktree list --porcelain | sed -n 's/^worktree //p' |`,
    '  while IFS= read -r top; do if [ -f "$top/$script" ]; then printf %s "$top/$script"; break; fi; done)',
    '[ ! -f "$script" ] || exec sh "$script" "$@"',
    FORGET_GIT_DIR,
    'copy="${WAZIR_HOME:-$HOME/.wazir}/last-good.cjs"',
    `export WAZIR_PROJECT="$PWD"/${project && shellWord(project)}`,
    `[ -f "$copy" ] && node "$copy" git ${event} --from=WAZIR_PROJECT "$@" && exit`,
    "[ $? != 2 ] || exit 2",
    `[ -f ${inProject(MANIFEST_FILE)} ] || { ${say(`this checkout has no Wazir, so its ${event} hooks did not run.`)}; exit 0; }`,
    say(`${script} is missing; run "wazir install", or "wazir uninstall" to do without it.`),
    `exit ${failClosed ? 1 : 0}`,
  ];
}
