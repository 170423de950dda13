import { type CommandDefinition, readText } from "wazir-hooks";
import { writeSummary } from "../shared/summary.ts";

export const commands: CommandDefinition[] = [
  {
    usage: "capture summary",
    description: "write the run's summary.md, and print it",
    run(_input, { run }) {
      const path = writeSummary(run);
      const summary = readText(path);
      return { text: summary.trimEnd(), json: { run: run.id, summary_path: path, summary } };
    },
  },
];
