import { storeIn } from "../state/runs.ts";
import { attempt } from "../util/errors.ts";
import { usesFiles } from "./exec.ts";
import type { Selected } from "./select.ts";
import type { Session } from "./session.ts";

/** The step with only those of its files that are due; nothing if it is cooling down. Starts the next cooldown. */
export function afterCooldown(session: Session, selected: Selected): Selected | undefined {
  const { step, event } = selected;
  const { cooldownMs, handler } = step;
  if (cooldownMs === undefined) return selected;

  const store = storeIn(session.stateDir, "wazir");
  function claim(subject: string): boolean {
    let due = true;
    // Without state, running too often is better than not at all.
    attempt(() =>
      store.update<number>(`cooldown ${step.id} ${subject}`, (last) => {
        const now = Date.now();
        due = typeof last !== "number" || now - last >= (cooldownMs ?? 0) || last > now;
        return due ? now : (last ?? now);
      }),
    );
    return due;
  }

  const files =
    selected.files ?? (handler.kind === "run" && usesFiles(handler.command) ? event.writes : undefined);
  if (!files) return claim("") ? selected : undefined;
  const duePaths = new Set([...new Set(files.map(({ absolute }) => absolute))].filter(claim));
  if (duePaths.size === 0) return undefined;
  return { ...selected, files: files.filter(({ absolute }) => duePaths.has(absolute)) };
}
