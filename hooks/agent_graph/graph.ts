import { attempt, type JobEntry, type Run } from "wazir-hooks";
import type { GraphCall } from "./entries.ts";
import { subagentsOf } from "./subagents.ts";

const LAST_CALLS = 5;

export interface GraphNode {
  kind: "run" | "subagent" | "job";
  id?: string;
  role?: string;
  /** The subagent that started it; absent if the main agent did. */
  parent?: string;
  task?: string;
  /** `lost`: its process is gone without a word. `started`: the host does not tell when it ends. */
  status?: "running" | "done" | "failed" | "lost" | "started";
  start?: string;
  end?: string;
  error?: string;
  /** The last ones, oldest first. */
  calls: string[];
  children: GraphNode[];
}

export function graphOf(run: Run): GraphNode {
  const entries = run.entries();
  const calls = entries.filter((entry): entry is GraphCall => entry.type === "call");
  const lastCalls = (id: string | undefined): string[] =>
    calls
      .filter(({ agent }) => agent === id)
      .slice(-LAST_CALLS)
      .map(describeCall);

  const subagents = subagentsOf(entries, calls).map((subagent): GraphNode => ({
    kind: "subagent",
    ...subagent,
    status: subagent.end ? "done" : "running",
    calls: subagent.id ? lastCalls(subagent.id) : [],
    children: [],
  }));
  const jobs = [
    ...hookJobs(entries.filter((entry): entry is JobEntry => entry.type === "job")),
    ...calls.filter(({ background }) => background).map(shellJob),
  ];

  const root: GraphNode = { kind: "run", id: run.id, calls: lastCalls(undefined), children: [] };
  // A parent starts before its child, so taking them in order of time leaves no room for a cycle.
  const placed = new Map<string | undefined, GraphNode>();
  for (const node of [...subagents, ...jobs].sort(
    (a, b) => Date.parse(a.start ?? "") - Date.parse(b.start ?? ""),
  )) {
    (placed.get(node.parent) ?? root).children.push(node);
    if (node.id) placed.set(node.id, node);
  }
  return root;
}

function describeCall({ tool, command, task, writes = [], reads = [], failed }: GraphCall): string {
  const subject = command ?? task ?? [...writes, ...reads].join(" ");
  return [tool, subject, failed && "(failed)"].filter(Boolean).join(" ");
}

function hookJobs(entries: JobEntry[]): GraphNode[] {
  const ends = new Map(entries.filter(({ phase }) => phase === "end").map((entry) => [entry.id, entry]));
  return entries
    .filter(({ phase }) => phase === "start")
    .map(({ id, hook, name, pid, time }) => {
      const { time: end, error } = ends.get(id) ?? {};
      const unfinished = (): GraphNode["status"] =>
        attempt(() => process.kill(pid, 0)) ? "running" : "lost";
      const status = error ? "failed" : end ? "done" : unfinished();
      const task = name === hook ? undefined : name;
      return { kind: "job", id, role: hook, task, status, start: time, end, error, calls: [], children: [] };
    });
}

function shellJob({ agent, tool, command, time }: GraphCall): GraphNode {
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
