import type { Tool, ToolKind } from "../../model/event.ts";
import type { Change } from "../../model/files.ts";
import type { JsonObject } from "../../model/json.ts";
import type { InputChanges } from "../../model/verdict.ts";
import { asObject, asString } from "./payload.ts";

/** What one tool does. Besides `kind`, `action`, `tree` and `optional`, each value is a key of the tool's input. */
export interface ToolSpec {
  kind: ToolKind;
  command?: string;
  /** The tool also has uses without a command. */
  optional?: boolean;
  /** The folder that a command runs in. */
  cwd?: string;
  /** A search without it starts at the working folder. */
  path?: string;
  /** A search reads the contents of all that lies below its path. */
  tree?: boolean;
  /** A glob that picks the files of a search. */
  filter?: string;
  action?: Change["action"];
  content?: string;
  replaces?: string;
  /** A list of edits, each with its own `content` and `replaces`. */
  edits?: string;
  patch?: string;
  /** The role that a subagent is started as, and what it is told. */
  role?: string;
  prompt?: string;
}

export type ToolTable = Record<string, ToolSpec>;

/** A row of a table, for a name that came from outside and may be `constructor`. */
export function rowOf<Row>(table: Record<string, Row>, name: string): Row | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export function toolKinds(tools: ToolTable): Record<string, ToolKind> {
  const kinds: Record<string, ToolKind> = {};
  for (const name in tools) kinds[name] = (tools[name] as ToolSpec).kind;
  return kinds;
}

export function namesOfKind(tools: ToolTable, kind: ToolKind): string[] {
  return Object.keys(tools).filter((name) => tools[name]?.kind === kind);
}

/** The parts of `mcp__<server>__<tool>`. */
export function splitMcpName(name: string): Tool["mcp"] {
  const [prefix, server, ...tool] = name.split("__");
  return prefix === "mcp" && tool.length > 0 ? { server, tool: tool.join("__") } : undefined;
}

/** A tool's input with these changes, or nothing if the tool has no place for one of them. */
export function changedInput(
  spec: ToolSpec | undefined,
  input: JsonObject,
  changes: InputChanges,
): JsonObject | undefined {
  const changed = { ...input };
  for (const [name, value] of Object.entries(changes)) {
    const neutral = name === "command" || name === "path" || name === "content";
    const key = spec && neutral ? spec[name] : name;
    if (key === undefined || (neutral && spec?.edits)) return undefined;
    changed[key] = value;
  }
  return changed;
}

/** For a payload with `tool_name` and `tool_input`. */
export function rewritten(
  tools: ToolTable,
  payload: JsonObject,
  changes: InputChanges,
): JsonObject | undefined {
  const spec = rowOf(tools, asString(payload.tool_name) ?? "");
  const input = changedInput(spec, asObject(payload.tool_input), changes);
  return input && { ...payload, tool_input: input };
}
