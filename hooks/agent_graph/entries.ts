import type { CallEntry, RunEntry } from "wazir-hooks";

/** An agent has asked for a subagent. */
export interface DelegationEntry extends RunEntry {
  type: "delegation";
  /** The tool call's id. */
  id?: string;
  /** The subagent that asked; absent for the main agent. */
  agent?: string;
  role?: string;
  task: string;
}

export interface AgentEntry extends RunEntry {
  type: "agent";
  phase: "start" | "end";
  id?: string;
  role?: string;
  parent?: string;
  task?: string;
}

export interface GraphCall extends CallEntry {
  /** The subagent that the host says this call started. */
  started?: string;
  /** The host was asked to leave the command running. */
  background?: boolean;
}
