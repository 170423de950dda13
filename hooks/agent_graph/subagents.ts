import type { DecisionEntry, RunEntry } from "wazir-hooks";
import { ofType } from "../shared/record.ts";
import type { AgentEntry, DelegationEntry, GraphCall } from "./entries.ts";

export interface Subagent {
  id?: string;
  role?: string;
  parent?: string;
  task?: string;
  start?: string;
  end?: string;
}

/** Hosts tell of a subagent's task in one event and of its start in another, and some only of one. This joins them. */
export function subagentsOf(entries: RunEntry[], calls: GraphCall[]): Subagent[] {
  const subagents = announcedSubagents(ofType<AgentEntry>(entries, "agent"));
  const unmatched = new Set(delegationsOf(entries));
  const agentCalls = calls.filter(({ task }) => task !== undefined);

  function takeDelegation(subagent: Subagent, fits: (delegation: DelegationEntry) => boolean): boolean {
    const delegation = [...unmatched].find(fits);
    if (!delegation) return false;
    unmatched.delete(delegation);
    subagent.task ??= delegation.task;
    subagent.parent ??= delegation.agent;
    return true;
  }

  const withoutCall: Subagent[] = [];
  for (const subagent of subagents) {
    const callId = agentCalls.find(({ started }) => started !== undefined && started === subagent.id)?.id;
    const matched = callId && takeDelegation(subagent, ({ id }) => id === callId);
    if (!matched) withoutCall.push(subagent);
  }
  // Where the host does not say which call started which subagent, they start in the order asked for.
  for (const subagent of withoutCall) {
    const { start = "" } = subagent;
    takeDelegation(subagent, ({ role, time }) => (!role || role === subagent.role) && time <= start);
  }
  return [...subagents, ...unannouncedSubagents([...unmatched], agentCalls)];
}

function announcedSubagents(entries: AgentEntry[]): Subagent[] {
  const subagents = new Map<string | undefined, Subagent>();
  for (const { phase, id, role, parent, task, time } of entries) {
    const subagent = subagents.get(id ?? role) ?? { id, role, parent, task, start: time };
    // One that is resumed, or sent back to work, ends more than once.
    subagents.set(id ?? role, { ...subagent, end: phase === "end" ? time : undefined });
  }
  return [...subagents.values()];
}

/** Without events of its own, a subagent lasts as long as the call that asked for it. */
function unannouncedSubagents(delegations: DelegationEntry[], agentCalls: GraphCall[]): Subagent[] {
  const unused = new Set(agentCalls);
  return delegations.map(({ id, agent, role, task, time }) => {
    const call = [...unused].find((call) => call.id === id && call.task === task);
    if (call) unused.delete(call);
    return { role, parent: agent, task, start: time, end: call?.time };
  });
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
