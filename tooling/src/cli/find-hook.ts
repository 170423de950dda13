import { suggest } from "../manifest/suggest.ts";
import { UserError } from "../model/diagnostic.ts";
import type { Hook } from "../model/hook.ts";
import type { Project } from "../project/open.ts";

/** The hook that a command names. Throws if the manifest has none of this id. */
export function findHook({ manifest }: Project, id: string): Hook {
  const hook = manifest.hooks.find((candidate) => candidate.id === id);
  if (hook) return hook;
  const meant = suggest(id, { names: manifest.hooks.map((candidate) => candidate.id) });
  const help = meant ? `did you mean "${meant}"?` : "`wazir list` shows those it has";
  throw new UserError(`the manifest has no hook "${id}"; ${help}`);
}
