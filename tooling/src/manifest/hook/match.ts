import type { MatchEntry } from "../../generated/schema-types.ts";
import { hosts } from "../../hosts/index.ts";
import { TOOL_KINDS, type Event } from "../../model/event.ts";
import type { Match } from "../../model/hook.ts";
import { factsOf, type MatchKey, type Trigger } from "../../model/triggers.ts";
import { itemsOf, toList } from "../lists.ts";
import { at, error, keyAt, quote, warning, type Spot } from "../source.ts";
import { reportUnknown, suggest } from "../suggest.ts";
import type { Draft } from "./draft.ts";

const matchKeysOf = (trigger: Trigger): MatchKey[] => [...factsOf(trigger).match, "event", "branch"];

/** The keys of a `match` that mean something on this trigger, each with its alternatives as a list. */
export function matchOn(trigger: Trigger, written: MatchEntry | undefined): Match {
  const match: Match = {};
  if (!written) return match;
  for (const key of matchKeysOf(trigger)) {
    if (key !== "event" && written[key] !== undefined) match[key] = toList(written[key]);
  }
  if (written.event) {
    match.event = Object.fromEntries(
      Object.entries(written.event).map(([key, value]) => [key, toList(value)]),
    );
  }
  return match;
}

/** Reports each key that means nothing on any of these triggers. */
export function checkMatchKeys({ entry, spot }: Draft, triggers: Trigger[]): void {
  const allowed = triggers.flatMap(matchKeysOf);
  for (const key of Object.keys(entry.match ?? {}) as MatchKey[]) {
    // An unknown key has been reported by the schema.
    const isKnown = key === "prompt" || matchKeysOf("pre_tool").includes(key);
    if (allowed.includes(key) || !isKnown) continue;
    const hint = `Remove it, or change the trigger. Here \`match\` takes: ${[...new Set(allowed)].join(", ")}.`;
    const message = `"${key}" means nothing on ${triggers.join(" or ")}`;
    error(keyAt(spot, "match", key), "match-mismatch", message, hint);
  }
}

/** Written as an object, so that the type checker sees that none is missing. */
// prettier-ignore
const EVENT_FIELDS = Object.keys({
  trigger: 0, host: 0, hostEvent: 0, runId: 0, root: 0, cwd: 0, agent: 0, subagent: 0, source: 0, prompt: 0,
  message: 0, tool: 0, input: 0, shell: 0, task: 0, failed: 0, exitCode: 0, output: 0, transcriptPath: 0,
  outputCut: 0, outputFile: 0, commands: 0, reads: 0, writes: 0, unparsed: 0, raw: 0,
} satisfies Record<keyof Event, 0>);

/** Reports the values that are well formed but would never match, and so leave a guard dead. */
export function checkMatchValues({ entry: { match }, spot }: Draft): void {
  if (!match) return;
  for (const key of Object.keys(match.event ?? {})) {
    const [field = ""] = key.split(".");
    if (EVENT_FIELDS.includes(field)) continue;
    reportUnknown(keyAt(spot, "match", "event", key), "unknown-key", field, {
      noun: "Event field",
      names: EVENT_FIELDS,
    });
  }
  if (match.tool === undefined) return;
  for (const [tool, where] of itemsOf(match.tool, at(spot, "match", "tool"))) checkTool(tool, where);
}

/** Hosts gain tools all the time, so only a name that looks like a slip is questioned. */
function checkTool(tool: string, spot: Spot): void {
  const names = [...TOOL_KINDS, ...hosts.flatMap((host) => Object.keys(host.capabilities.tools))];
  if (tool.startsWith("mcp:") || names.includes(tool)) return;
  if (/[|,*\s]/.test(tool)) {
    const hint =
      "Write a list for several tools, and `mcp:<server>/<tool>` for MCP tools, which takes globs.";
    return error(spot, "bad-value", `${quote(tool)} is not the name of one tool`, hint);
  }
  const meant = suggest(tool, { names });
  // A longer name that starts like a known one is most likely another tool.
  if (!meant || tool.length > meant.length + 2) return;
  const message = `unknown tool ${quote(tool)}; did you mean "${meant}"?`;
  warning(spot, "unknown-tool", message, `Write \`${meant}\`.`);
}
