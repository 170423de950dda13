import type { CommandDefinition } from "wazir-hooks";
import { createStatus } from "./status.ts";

export const commands: CommandDefinition[] = [
  {
    usage: "capture init",
    startsRun: true,
    description: "create the run's status.json, and print its path",
    run(_input, hook) {
      const path = createStatus(hook, "terminal");
      return { text: path, json: { run: hook.run.id, run_dir: hook.run.dir, status_path: path } };
    },
  },
];
