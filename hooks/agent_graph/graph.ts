import type { Run } from "wazir-hooks";
import { jobsIn, ofType, pathsOf, type RecordedJob } from "../shared/record.ts";
import type { GraphCall } from "./entries.ts";
import { type Subagent, subagentsOf } from "./subagents.ts";

const LAST_CALLS = 5;

export interface GraphNode {
  kind: "run" | "subagent" | "job";
  id?: string;
  role?: string;
  /** The subagent that started it; absent if the main agent did. */
  parent?: string;
  task?: string;
  /** `started`: the host does not tell when it ends. */
  status?: RecordedJob["status"] | "started";
  start?: string;
  end?: string;
  error?: string;
  /** The last ones, oldest first. */
  calls: string[];
  children: GraphNode[];
}

export function graphOf(run: Run): GraphNode {
  const entries = run.entries();
  const calls = ofType<GraphCall>(entries, "call");
  const root: GraphNode = { kind: "run", id: run.id, calls: lastCalls(calls, undefined), children: [] };
  const nodes = [
    ...subagentsOf(entries, calls).map((subagent) => subagentNode(subagent, calls)),
    ...jobsIn(entries).map(hookJobNode),
    ...calls.filter(({ background }) => background).map(shellJobNode),
  ];

  // A parent starts before its child, so taking them in order of time leaves no room for a cycle.
  nodes.sort((a, b) => Date.parse(a.start ?? "") - Date.parse(b.start ?? ""));
  const placed = new Map<string | undefined, GraphNode>();
  for (const node of nodes) {
    const parent = placed.get(node.parent) ?? root;
    parent.children.push(node);
    if (node.id) placed.set(node.id, node);
  }
  return root;
}

function lastCalls(calls: GraphCall[], agentId: string | undefined): string[] {
  const own = calls.filter(({ agent }) => agent === agentId);
  return own.slice(-LAST_CALLS).map(describeCall);
}

function describeCall(call: GraphCall): string {
  const subject = call.command ?? call.task ?? pathsOf(call).join(" ");
  return [call.tool, subject, call.failed && "(failed)"].filter(Boolean).join(" ");
}

function subagentNode(subagent: Subagent, calls: GraphCall[]): GraphNode {
  return {
    kind: "subagent",
    ...subagent,
    status: subagent.end ? "done" : "running",
    calls: subagent.id ? lastCalls(calls, subagent.id) : [],
    children: [],
  };
}

function hookJobNode({ start: { id, hook, name, time }, end, status }: RecordedJob): GraphNode {
  return {
    kind: "job",
    id,
    role: hook,
    task: name === hook ? undefined : name,
    status,
    start: time,
    end: end?.time,
    error: end?.error,
    calls: [],
    children: [],
  };
}

function shellJobNode({ agent, tool, command, time }: GraphCall): GraphNode {
  return {
    kind: "job",
    role: tool,
    parent: agent,
    task: command,
    status: "started",
    start: time,
    calls: [],
    children: [],
  };
}
