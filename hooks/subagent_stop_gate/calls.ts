import type { CallEntry, Run } from "wazir-hooks";

/** Commands that are known to run no tests. */
const INERT =
  /^(?:(?:cd|pwd|ls|tree|cat|head|tail|wc|grep|rg|sed|awk|sort|uniq|cut|diff|jq|echo|printf|true|which|stat|file|mkdir|touch|cp|mv|rm|sleep|tsc|eslint|prettier|find(?!.* -exec))|git (?:status|diff|log|show|add|grep|ls-files|branch|blame)|(?:npm|pnpm|yarn|pip3?) (?:install|ci|add|ls|list))(?:\s|$)/;

/** A subagent's calls. Where the host marks none as its own, all unmarked ones since its start. */
export function callsOf(run: Run, agentId: string | undefined, since = ""): CallEntry[] {
  const calls = run.entries().filter((entry): entry is CallEntry => entry.type === "call");
  const own = calls.filter(({ agent }) => agent !== undefined && agent === agentId);
  if (own.length > 0) return own;
  return calls.filter(({ agent, time }) => (agent === undefined || agentId === undefined) && time >= since);
}

export function mayRunTests({ kind, command = "" }: CallEntry): boolean {
  if (kind !== "shell") return kind === "mcp" || kind === "agent" || kind === "other";
  // Substitutions hide in double quotes, so those that hold one stay, and are cut at it.
  const parts = command.replace(/'[^']*'|"[^"`$]*"|\d?>&\d/g, "").split(/[\n;&|(`]/);
  return (
    command.includes("characters left out") || parts.some((part) => part.trim() && !INERT.test(part.trim()))
  );
}
