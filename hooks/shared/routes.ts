import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { attempt, type Event, fingerprint, redact, type Run } from "wazir-hooks";

export const CAPTURES = "captures";

/** The call that `wazir capture route` reserves for, and `wazir capture output` then takes. */
export const TERMINAL_CALL = "terminal";

/** What is the same before and after a call. Some hosts give a call no id. */
export function routeKey({ tool, agent, shell }: Event): string {
  return fingerprint(tool?.id ?? `${agent?.id} ${shell}`);
}

/** A path in the run's captures that no other process comes up with. */
export function newCapturePath(run: Run, label: string): string {
  const name = redact(label)
    .replace(/[^\w.]+/g, "-")
    .slice(0, 40);
  return join(run.dir, CAPTURES, `${Date.now().toString(36)}-${process.pid}-${name}.log`);
}

export function reserve(run: Run, call: string, label: string): string {
  const path = newCapturePath(run, label);
  run.write(routeFile(call), path.slice(run.dir.length + 1));
  run.append({ type: "route", capture_path: path });
  return path;
}

/** Of several calls that look alike, only one gets the reserved path. */
export function takeReserved(run: Run, call: string): string | undefined {
  const name = attempt(() => run.read(routeFile(call)));
  if (!name) return undefined;
  return attempt(() => {
    unlinkSync(join(run.dir, routeFile(call)));
    return join(run.dir, name);
  });
}

const routeFile = (call: string): string => `routes/${call}`;
