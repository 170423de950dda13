import { join } from "node:path";
import type { HookContext } from "wazir-hooks";

const STATUS = "status.json";

/** Makes the run's `status.json` unless it has one, and returns its path. */
export function createStatus({ run, project }: HookContext<unknown>, host: string): string {
  if (run.read(STATUS) !== undefined) return join(run.dir, STATUS);
  const status = {
    format: 1,
    run: run.id,
    host,
    root: project.root,
    branch: project.branch(),
    started: new Date().toISOString(),
  };
  return run.write(STATUS, `${JSON.stringify(status, null, 2)}\n`);
}
