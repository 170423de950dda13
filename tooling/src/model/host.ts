import type { ToolKind } from "./event.ts";
import type { NativeEntry } from "./hook.ts";
import type { JsonObject } from "./json.ts";
import type { Playbook } from "./manifest.ts";
import type { ToolSelector } from "./plan.ts";
import type { Effect, MatchKey, PortableTrigger } from "./triggers.ts";

/** Something that a host does less well. Coverage names it for each hook that meets all its conditions. */
export interface Loss {
  text: string;
  effect?: Effect;
  matchKey?: MatchKey;
  tool?: ToolKind;
}

export interface TriggerSupport {
  /** The host events that raise it. */
  events: string[];
  /** Without `ask`, the dispatcher denies with an approval code. Without `context`, it waits for a carrier. */
  effects: Effect[];
  /** Those of `effects` that reach the model only later, as context at a carrier. */
  deferred?: Effect[];
  losses?: Loss[];
  /** The longest that the host waits here. */
  maxTimeoutMs?: number;
}

export interface Capabilities {
  /** The product's name: `Claude Code`. */
  title: string;
  /** The version that the real-host suite runs. Absent: tested against its written contract only. */
  testedVersion?: string;
  triggers: Partial<Record<PortableTrigger, TriggerSupport>>;
  /** Every event that it has, for `<host>:<Event>` and `native`. */
  events: string[];
  /** The events that deliver context which an earlier one could not carry. */
  contextCarriers: string[];
  /** The most characters of context that reach the model whole. */
  contextLimit?: number;
  /** Its own tools' names. */
  tools: Record<string, ToolKind>;
  /** The tools by which the agent sends text that comes back as a prompt. */
  promptingTools?: string[];
}

/** What the hooks need from one host event. */
export interface EventNeed {
  event: string;
  /** The tools that some hook watches; absent is all. */
  tools?: ToolSelector[];
  timeoutMs: number;
  /** The call must be stopped if Node or the dispatcher is missing. */
  failClosed: boolean;
}

/** One item of one list in a host's hook config. */
export interface ConfigEntry {
  event: string;
  /** The keys that lead to the list: `["hooks", "PreToolUse"]`. */
  list: string[];
  value: JsonObject;
  /** How long the host will wait for the dispatcher; absent on a `native` entry. */
  timeoutMs?: number;
}

export interface OutputFile {
  /** Relative, with `/`. */
  path: string;
  text: string;
  executable?: boolean;
}

/** A role or a workflow, in one host's form. */
export interface ExportedPlaybook {
  /** Absent where the host has no place for it, which `losses` then says. */
  file?: OutputFile;
  losses: string[];
}

/** Where a host looks for things, in a project or in a plugin. Paths start at the root of either. */
export interface Layout {
  /** The hook config. */
  path: string;
  /** That file with no hooks in it. */
  empty: JsonObject;
  entries(needs: EventNeed[]): ConfigEntry[];
  /** For a host that reads no config: the files, all Wazir's own, that stand for these entries. */
  files?(entries: ConfigEntry[]): OutputFile[];
  /** A file of standing instructions for the agent, where the host has a rules folder. */
  rules?(markdown: string): OutputFile;
  /** As a subagent. */
  role(role: Playbook): ExportedPlaybook;
  /** As a skill. */
  workflow(workflow: Playbook): ExportedPlaybook;
}

/** A host's plugin or extension form. The dispatcher lies in its `.wazir/`, and is called with `--plugin`. */
export interface PluginLayout extends Layout {
  /** The files that make a folder a plugin. `name` is lower-case letters, digits and hyphens. */
  manifest(about: { name: string; version: string; description: string }): OutputFile[];
}

/** How one host is configured, at compile time. */
export interface HostConfig extends Layout {
  /** Every project file that can change or switch off its hooks, as globs. */
  policyPaths: string[];
  native(entry: NativeEntry): ConfigEntry;
  /** Why the host would reject this entry, or the file that holds it. */
  checkNative(entry: NativeEntry): string | undefined;
  plugin: PluginLayout;
}

export interface Host {
  name: string;
  capabilities: Capabilities;
  config: HostConfig;
}
