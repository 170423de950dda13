import type { DecisionEntry, RunEntry } from "wazir-hooks";
import type { AgentEntry, DelegationEntry, GraphCall } from "./entries.ts";

export interface Subagent {
  id?: string;
  role?: string;
  parent?: string;
  task?: string;
  start?: string;
  end?: string;
}

/** Hosts tell of a subagent's task and of its life in separate events, and some of only one. This joins them. */
export function subagentsOf(entries: RunEntry[], calls: GraphCall[]): Subagent[] {
  const waiting = new Set(delegationsOf(entries));
  const returns = new Set(calls.filter(({ task }) => task !== undefined));
  const lives = livesOf(entries.filter((entry): entry is AgentEntry => entry.type === "agent"));

  function assign(life: Subagent, fits: (delegation: DelegationEntry) => boolean): boolean {
    const delegation = [...waiting].find(fits);
    if (!delegation) return false;
    waiting.delete(delegation);
    life.task ??= delegation.task;
    life.parent ??= delegation.agent;
    return true;
  }

  // Where the host does not say which call started which subagent, they start in the order asked for.
  const unnamed = lives.filter((life) => {
    const call = [...returns].find(({ started }) => started !== undefined && started === life.id);
    return !call?.id || !assign(life, ({ id }) => id === call.id);
  });
  for (const life of unnamed) {
    assign(life, ({ role, time }) => (!role || role === life.role) && time <= (life.start ?? ""));
  }

  const unannounced = [...waiting].map(({ id, agent, role, task, time }): Subagent => {
    const call = [...returns].find((call) => call.id === id && call.task === task);
    if (call) returns.delete(call);
    return { role, parent: agent, task, start: time, end: call?.time };
  });
  return [...lives, ...unannounced];
}

/** Those that no hook refused. The dispatcher's decision is the next one on that call. */
function delegationsOf(entries: RunEntry[]): DelegationEntry[] {
  const allowed: DelegationEntry[] = [];
  const undecided: DelegationEntry[] = [];
  for (const entry of entries) {
    if (entry.type === "delegation") undecided.push(entry as DelegationEntry);
    if (entry.type !== "decision" || undecided.length === 0) continue;
    const { hooks } = entry as DecisionEntry;
    if (!hooks.some(({ trigger }) => trigger === "pre_tool")) continue;
    const decided = undecided.splice(0, 1);
    if (!hooks.some(({ result }) => result === "deny")) allowed.push(...decided);
  }
  return [...allowed, ...undecided];
}

function livesOf(entries: AgentEntry[]): Subagent[] {
  const lives = new Map<string | undefined, Subagent>();
  for (const { phase, id, role, parent, task, time } of entries) {
    const life = lives.get(id ?? role) ?? { id, role, parent, task, start: time };
    // One that is resumed, or sent back to work, ends more than once.
    lives.set(id ?? role, { ...life, end: phase === "end" ? time : undefined });
  }
  return [...lives.values()];
}
