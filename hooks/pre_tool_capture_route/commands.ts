import { basename, extname } from "node:path";
import type { CommandDefinition } from "wazir-hooks";
import { reserve, TERMINAL_CALL } from "../shared/routes.ts";

export const commands: CommandDefinition[] = [
  {
    usage: "capture route",
    startsRun: true,
    description: "reserve a unique capture path for the next `capture output`, and print it",
    flags: { "--path <p>": "the file that the capture is named after" },
    run({ flags }, { run }) {
      const name = String(flags["path"] ?? "output");
      const path = reserve(run, TERMINAL_CALL, basename(name, extname(name)));
      return { text: path, json: { run: run.id, capture_path: path } };
    },
  },
];
