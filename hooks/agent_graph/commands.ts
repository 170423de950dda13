import type { CommandDefinition } from "wazir-hooks";
import { oneLine } from "../shared/markdown.ts";
import { graphOf, type GraphNode } from "./graph.ts";

const TEXT_LENGTH = 100;

export const commands: CommandDefinition[] = [
  {
    usage: "graph",
    description: "print the run's subagents and background jobs as a tree",
    run(_input, { run }) {
      const graph = graphOf(run);
      return { text: draw(graph).join("\n"), json: graph };
    },
  },
];

function draw(node: GraphNode): string[] {
  const { calls, children } = node;
  const branches = children.flatMap((child, position) => {
    const [first, rest] = position === children.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return draw(child).map((line, index) => (index === 0 ? first : rest) + line);
  });
  const rail = children.length > 0 ? "│" : " ";
  return [headline(node), ...calls.map((call) => `${rail}  · ${oneLine(call, TEXT_LENGTH)}`), ...branches];
}

function secondsBetween(start: string, end: string): string {
  const seconds = (Date.parse(end) - Date.parse(start)) / 1000;
  return `${seconds.toFixed(1)}s`;
}

function headline({ kind, id, role, status, start, end, task, error }: GraphNode): string {
  const duration = start && end && secondsBetween(start, end);
  const state = status && `(${[status, duration].filter(Boolean).join(", ")})`;
  const name = [kind, role, kind !== "job" && id, state].filter(Boolean).join(" ");
  const details = [task, error].map((text = "") => oneLine(text, TEXT_LENGTH));
  return [name, ...details].filter(Boolean).join(": ");
}
