import type { CommandPattern } from "./command-pattern.ts";
import type { JsonObject } from "./json.ts";
import type { ProtectedPath } from "./manifest.ts";
import type { GlobTable, Step } from "./step.ts";

/** All that the dispatcher knows for one host, or for one wrapper. */
export interface Plan {
  /** The version that made it. */
  wazir?: string;
  /** An agent's plan in a project or for a person: one call judges it together with the other such layers. */
  layered?: true;
  /** The host also calls at events that have no deadline, where there is nothing to do. */
  idles?: true;
  /** What the host must be answered when there is nothing to say, if silence will not do. */
  neutralAnswer?: string;
  /** The event before the host reloads its config, and that file's path from the project root. */
  reload?: { event: string; config: string };
  /** Only a payload's `cwd` tells where the host started, and so which nested installs hold. */
  startInPayload?: true;
  /** No hook blocks, so a call passes when the dispatcher cannot run. */
  failsOpen?: true;
  /** The package's files from the project root, each with its hash; under `.wazir/`, with `NO_HASH`. */
  files?: Record<string, string>;
  steps: Step[];
  /**
   * The rulebooks, as read from a plan's file but not parsed: a line of `[book, keyword, step]` for each program or
   * top folder that a rule names. A call parses only the lines of those that it names too.
   */
  rules?: string;
  /** For each host event, the time the dispatcher may take: less than the host allows, and 0 without hooks. */
  deadlinesMs: Record<string, number>;
  /** Some hook needs the files written during the turn. */
  tracksWrites: boolean;
  protectedPaths: string[];
  /** Those of them that have settings of their own. */
  pathSettings?: ProtectedPath<CommandPattern>[];
  /** Globs for the policy's own files: the manifest's, `.wazir`, and the hosts' hook configs. */
  policyPaths: string[];
  /** The two lists above, compiled. */
  globs: GlobTable;
  /** Those of all layers. No plan's file has them: the dispatcher adds them, for the jobs that it starts. */
  secretGuards?: SecretGuard[];
}

/** What it takes to ask a `secret_guard` for the values that it knows. */
export interface SecretGuard {
  file: string;
  root: string;
  cwd?: string;
  /** The name of its store in the run. */
  store: string;
  options: JsonObject;
}

export const EMPTY_PLAN: Plan = {
  steps: [],
  deadlinesMs: {},
  tracksWrites: false,
  protectedPaths: [],
  policyPaths: [],
  globs: {},
};

/** A hash that changed with the rules would make every two branches conflict. */
export const NO_HASH = "generated";
/** An entry looks for a line that starts with this key. */
export const FAILS_OPEN: keyof Plan = "failsOpen";

/** Time for starting Node and answering, on top of what the hooks may take. */
const MARGIN_MS = 5000;
/** The dispatcher gives up this long before the host would, since a host's timeout lets the call through. */
export const HEADROOM_MS = 2000;

/** Each command and module may take its own timeout. All plain rules together get the longest of theirs. */
export function timeNeeded(steps: Step[]): number {
  let rulesMs = 0;
  let codeMs = 0;
  for (const { handler, background, timeoutMs } of steps) {
    if (background) continue;
    if (["run", "script", "module"].includes(handler.kind)) codeMs += timeoutMs;
    else rulesMs = Math.max(rulesMs, timeoutMs);
  }
  return rulesMs + codeMs + MARGIN_MS;
}

/** Where the rulebooks start in a plan's file, of which they are the end. */
export const RULES_KEY = '\n"rules":[';

export function ruleLinePrefix(book: number, keyword?: string): string {
  return keyword === undefined ? `\n[${book},` : `\n[${book},${JSON.stringify(keyword)},`;
}

/** Where things are in a package, from its `.wazir/`. */
export const PACKAGE_DIR = ".wazir";
export const COMMAND_FILE = "wazir";
/** In the state folder: a copy of `hook.cjs`, which under this name starts a project's last good copy. */
export const LAST_GOOD_FILE = "last-good.cjs";
/** The dispatcher's parts that a package holds only if it has a `script` hook, or a wrapper. */
export const OPTIONAL_PARTS = { script: "claude-script", wrapper: "terminal-index" };
/** All the packs that a package holds, one a line, by the name that each would have as a file. */
export const PACKS_FILE = "hooks/packs.cjs";
export const planFile = (host: string): string => `plans/${host}.json`;
export const wrapperPlanFile = (id: string): string => `plans/wrappers/${id}.json`;
/** In lower case, so that a file system which ignores case sees no clash when an id changes only in case. */
export const moduleFile = (id: string): string => `modules/${id.toLowerCase()}.cjs`;
export const isStandardHook = (handler: Step["handler"]): boolean =>
  handler.kind === "module" && handler.file.startsWith("hooks/");
export const standardHookFile = (name: string): string => `hooks/${name}.cjs`;
