import type { CommandDefinition } from "wazir-hooks";
import { oneLine } from "../shared/summary.ts";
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

function headline({ kind, id, role, status, start, end, task, error }: GraphNode): string {
  const seconds = start && end && `${((Date.parse(end) - Date.parse(start)) / 1000).toFixed(1)}s`;
  const state = status && `(${[status, seconds].filter(Boolean).join(", ")})`;
  const name = [kind, role, kind !== "job" && id, state].filter(Boolean).join(" ");
  return [name, ...[task, error].map((text = "") => oneLine(text, TEXT_LENGTH))].filter(Boolean).join(": ");
}
