import type { NativeEntry } from "./hook.ts";
import type { JsonObject } from "./json.ts";
import type { Playbook } from "./manifest.ts";

/** What the hooks need from one host event. */
export interface EventNeed {
  event: string;
  timeoutMs: number;
  /** The call must be stopped if Node or the dispatcher is missing. */
  failClosed: boolean;
  /** The entry is there whatever the hooks are, so it asks their plan before it stops a call. */
  fixedEntries?: boolean;
}

/** Where a package is, and so how an entry finds it. */
export type Site =
  /** `subfolder` is the project's path in its checkout. `nested`: its entries also serve another install, above or below. */
  | { kind: "project"; subfolder?: string; nested?: boolean }
  | { kind: "plugin" }
  | { kind: "user" | "managed"; packageDir: string };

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
  /** The entries stay the same whatever the hooks are: one for each event that has a trigger. */
  fixedEntries?: boolean;
  entries(needs: EventNeed[], site: Site): ConfigEntry[];
  /** For a host that reads no config: the files, all Wazir's own, that stand for these entries. */
  files?(entries: ConfigEntry[], site: Site): OutputFile[];
  /** A file of standing instructions for the agent, where the host has a rules folder. */
  rules?(name: string, markdown: string): OutputFile;
  /** As a subagent. */
  role(role: Playbook): ExportedPlaybook;
  /** As a skill. */
  workflow(workflow: Playbook): ExportedPlaybook;
}

/** A host's plugin or extension form. The dispatcher is in its `.wazir/`, and is called with `--plugin`. */
export interface PluginLayout extends Layout {
  /** The files that make a folder a plugin. `name` is lower-case letters, digits and hyphens. */
  manifest(about: { name: string; version: string; description: string }): OutputFile[];
}

export type System = "linux" | "macos" | "windows";

/** Where a host takes the hooks that an administrator deploys. */
export interface ManagedLayout {
  /** The host's own folder for them. The package goes into its `wazir/`. */
  folders: Record<System, string>;
  /** By path from that folder. `config` is what a project's config would hold. */
  files(config: JsonObject): OutputFile[];
  /** Why a project or a user can still switch them off. */
  advisory?: string;
}

/** How one host is configured, at compile time. */
export interface HostConfig extends Layout {
  /** Every project file that can change or switch off its hooks, as globs. */
  policyPaths: string[];
  /** Further such files, which `wazir protect` cannot lock: in any subfolder, in `~/`, or in a `$VARIABLE/`. */
  widerPolicyPaths?: string[];
  /** The host loads a project's config only when it is started in that very folder. */
  rootOnly?: boolean;
  /** The host loads only the config at the checkout's top, and a payload's `cwd` is always the folder that it started in. */
  topOnly?: boolean;
  /** For a host that reloads its config while it runs: the event before that, at which exit code 2 keeps the old one. */
  reloadEvent?: string;
  native(entry: NativeEntry): ConfigEntry;
  /** Why the host would reject this entry, or the file that holds it. */
  checkNative(entry: NativeEntry): string | undefined;
  plugin: PluginLayout;
  /** For a host that takes silence for a failure. */
  neutralAnswer?: string;
  /** The file for a person's hooks in every project, absolute. It has the form of `path`, or of the one of `files`. */
  userFile?(env: Record<string, string | undefined>, home: string): string;
  managed?: ManagedLayout;
}

export type { Host } from "./descriptor.ts";
