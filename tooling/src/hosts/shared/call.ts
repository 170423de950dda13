import type { EventFacts, Tool } from "../../model/event.ts";
import type { NamedPath, NamedWrite } from "../../model/files.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Decoded } from "../../model/wire.ts";
import { parsePatch } from "../../shell/patch.ts";
import { asList, asName, asObject, asString } from "./payload.ts";
import type { ToolSpec } from "./tools.ts";

/** A part of a decoded payload. */
export type Reading = Partial<Omit<Decoded, "facts">> & { facts?: Partial<EventFacts> };

export interface ToolCall extends Partial<Omit<Tool, "kind">> {
  /** Absent for a tool that is not in the host's table. */
  spec: ToolSpec | undefined;
  input: JsonObject;
}

/** What a tool call runs, reads and writes. */
export function readCall({ spec, input, name, ...identity }: ToolCall): Reading {
  if (!name) return { unreadable: "the payload names no tool" };
  const kind = spec?.kind ?? (identity.mcp ? "mcp" : "other");
  const { missing, ...reading } = spec ? readInput(spec, input) : {};
  return {
    ...reading,
    unreadable: missing && `the ${name} call has no readable "${missing}"`,
    facts: { ...reading.facts, tool: { name, kind, ...identity }, input },
  };
}

function readInput(spec: ToolSpec, input: JsonObject): Reading & { missing?: string } {
  if (spec.command) {
    const shell = field(input, spec.command);
    if (shell === undefined) return spec.optional ? {} : { missing: spec.command };
    return { facts: { shell }, cwd: asName(field(input, spec.cwd)) };
  }
  if (spec.patch) {
    const writes = parsePatch(field(input, spec.patch) ?? "");
    return writes ? { writes } : { missing: spec.patch };
  }
  if (spec.prompt) {
    return { facts: { task: { type: field(input, spec.role), prompt: field(input, spec.prompt) ?? "" } } };
  }
  if (!spec.path) return {};

  const paths = [input[spec.path]].flat().flatMap((path) => asName(path) ?? []);
  if (spec.kind === "search") return { reads: searched(spec, input, paths.length > 0 ? paths : ["."]) };
  if (paths.length === 0) return { missing: spec.path };
  if (spec.kind === "read") return { reads: paths.map((path) => ({ path })) };
  return { writes: paths.map((path) => written(spec, input, path)) };
}

function searched(spec: ToolSpec, input: JsonObject, folders: string[]): NamedPath[] {
  const reads: NamedPath[] = folders.map((path) => (spec.tree ? { path, tree: true } : { path }));
  const filter = field(input, spec.filter);
  if (!filter || filter.startsWith("!")) return reads;
  // A search for `.env` or `*.pem` is aimed at those files, so the filter counts as a name.
  return [...reads, ...folders.map((folder) => ({ path: `${folder}/${filter}` }))];
}

function written(spec: ToolSpec, input: JsonObject, path: string): NamedWrite {
  if (spec.action === "delete") return { path, action: "delete", tree: true, link: true };
  const edits = spec.edits ? asList(input[spec.edits]).map(asObject) : [input];
  const joined = (key: string | undefined): string | undefined => {
    const parts = edits.flatMap((edit) => field(edit, key) ?? []);
    return parts.length > 0 ? parts.join("\n") : undefined;
  };
  return {
    path,
    action: spec.action ?? "write",
    content: joined(spec.content),
    replaces: joined(spec.replaces),
  };
}

function field(input: JsonObject, key: string | undefined): string | undefined {
  return key === undefined ? undefined : asString(input[key]);
}
