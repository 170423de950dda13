import type { CommandPattern } from "./command.ts";
import type { ToolKind } from "./event.ts";
import type { FailureMode, PlainHandler, Scalar } from "./hook.ts";
import type { JsonObject } from "./json.ts";
import type { Trigger } from "./triggers.ts";

/** A glob over paths from the project root. */
export interface PathGlob {
  /** The glob as written. */
  text: string;
  /** Its leading parts that hold no wildcard. Without a `regex`, that is the whole glob. */
  base: string;
  regex?: string;
}

/** For each glob as written, its one or two readings. */
export type GlobTable = Record<string, PathGlob[]>;

export interface PathSet {
  include: PathGlob[];
  exclude?: PathGlob[];
}

/** A glob over a plain value: equal to `is`, or matching `regex`. */
export interface ValuePattern {
  is?: Scalar;
  regex?: string;
  not?: boolean;
}

export type ToolSelector =
  { kind: ToolKind } | { name: string } | { mcp: { server: ValuePattern; tool: ValuePattern } };

/** A `match`, compiled at build time. */
export interface CompiledMatch {
  writes?: PathSet;
  reads?: PathSet;
  command?: CommandPattern[];
  tool?: ToolSelector[];
  content?: string[];
  prompt?: string[];
  event?: Record<string, ValuePattern[]>;
  branch?: ValuePattern[];
}

export type StepHandler =
  | PlainHandler
  /** `file` is a CommonJS bundle, from the package's `.wazir/`. */
  | { kind: "module"; file: string; options: JsonObject }
  /** Denies the calls that would loosen the policy. */
  | { kind: "self_protection" }
  /** Stands for a long run of plain rules, which lie in `Plan.rules`. */
  | { kind: "rulebook"; book: number };

/** One hook on one trigger, as the dispatcher runs it. */
export interface Step {
  id: string;
  trigger: Trigger;
  match: CompiledMatch;
  handler: StepHandler;
  failureMode: FailureMode;
  timeoutMs: number;
  /** Only these hosts. Kept because other hosts may call through this host's entry. */
  hosts?: string[];
  cooldownMs?: number;
  background?: boolean;
  /** On stop triggers. */
  maxBlocks?: number;
  bypassable?: boolean;
  /** In a wrapper's plan. */
  exitCode?: number;
}

/** All that the dispatcher knows for one host, or for one wrapper. */
export interface Plan {
  steps: Step[];
  /**
   * The rulebooks, as read from a plan's file but not parsed: a line of `[book, cue, step]` for each program or
   * top folder that a rule names. A call parses only the lines of those that it names too.
   */
  rules?: string;
  /** For each host event, the time the dispatcher may take: less than the host allows. */
  deadlinesMs: Record<string, number>;
  /** Some hook needs the files written during the turn. */
  tracksWrites: boolean;
  protectedPaths: string[];
  /** Globs for the policy's own files: the manifest's, `.wazir`, and the hosts' hook configs. */
  policyPaths: string[];
  /** The two lists above, compiled. */
  globs: GlobTable;
}

/** Where the rulebooks start in a plan's file, of which they are the end. */
export const RULES_KEY = '\n"rules":[';

export function ruleLinePrefix(book: number, cue?: string): string {
  return cue === undefined ? `\n[${book},` : `\n[${book},${JSON.stringify(cue)},`;
}

/** Where things lie in a package, from its `.wazir/`. */
export const PACKAGE_DIR = ".wazir";
export const planFile = (host: string): string => `plans/${host}.json`;
export const wrapperPlanFile = (id: string): string => `plans/wrappers/${id}.json`;
/** In lower case, so that a file system which ignores case sees no clash when an id changes only in case. */
export const moduleFile = (id: string): string => `modules/${id.toLowerCase()}.cjs`;
export const isStandardHook = (handler: Step["handler"]): boolean =>
  handler.kind === "module" && handler.file.startsWith("hooks/");
export const standardHookFile = (name: string): string => `hooks/${name}.cjs`;
