import type { CallEntry, Run } from "wazir-hooks";
import { matchesAny } from "../shared/patterns.ts";
import { ofType } from "../shared/record.ts";

/** A subagent's calls. Where the host marks none as its own, all unmarked ones since its start. */
export function callsOf(run: Run, agentId: string | undefined, since = ""): CallEntry[] {
  const calls = ofType<CallEntry>(run.entries(), "call");
  const own = calls.filter(({ agent }) => agent !== undefined && agent === agentId);
  if (own.length > 0) return own;
  const unmarked = calls.filter(({ agent }) => agent === undefined || agentId === undefined);
  // A parent may run beside its subagent, so the calls that start it and wait for it can be among them.
  return unmarked.filter(({ time, kind }) => time >= since && kind !== "agent" && kind !== "other");
}

export function mayRunTests({ kind, command = "" }: CallEntry): boolean {
  if (kind !== "shell") return kind === "mcp" || kind === "agent" || kind === "other";
  const isClipped = command.includes("characters left out");
  return isClipped || !commandsIn(command).every(runsNoTests);
}

/** Roughly, as the record keeps only the line's text. */
function commandsIn(line: string): string[] {
  // Quotes and `2>&1` go. Double quotes that may hold a substitution stay, and the line is cut at it.
  const bare = line.replace(/'[^']*'|"[^"`$]*"|\d?>&\d/g, "");
  return bare
    .split(/[\n;&|(`]/)
    .map((command) => command.trim())
    .filter(Boolean);
}

function runsNoTests(command: string): boolean {
  return matchesAny(command, [
    /^(?:cd|pwd|ls|tree|which|stat|file|mkdir|touch|cp|mv|rm|sleep|true|find(?!.* -exec))(?:\s|$)/,
    /^(?:cat|head|tail|wc|grep|rg|sed|awk|sort|uniq|cut|diff|jq|echo|printf)(?:\s|$)/,
    /^(?:tsc|eslint|prettier)(?:\s|$)/,
    /^git (?:status|diff|log|show|add|grep|ls-files|branch|blame)(?:\s|$)/,
    /^(?:npm|pnpm|yarn|pip3?) (?:install|ci|add|ls|list)(?:\s|$)/,
  ]);
}
