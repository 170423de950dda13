import { existsSync } from "node:fs";
import { standardHookFile, type SecretGuard } from "../../model/plan.ts";
import { storeIn } from "../../state/runs.ts";
import { attempt } from "../../util/errors.ts";
import { worktreeRoot } from "../../util/git-folder.ts";
import { slashed } from "../../util/paths.ts";
import { redactAlso, type ValueFinder } from "../../util/secrets.ts";
import type { CallContext } from "../call-context.ts";
import { plainRequire } from "../handlers/module-require.ts";

const NAME = "secret_guard";
const FILE = standardHookFile(NAME);

/** What `secret_guard` exports besides its hook. */
type Exports = { valueFinder(place: object, hook: object): ValueFinder };

/** The folder of the run whose values are known. */
let current: string | undefined;

/**
 * Has `secret_guard` tell redaction the project's secret values. This comes before any hook runs, since a call is
 * stored even at an event that the guard does not watch, or after another hook has denied it.
 */
export function redactSecretValues(context: CallContext, layers = [context], cwd?: string): void {
  const { run } = context;
  // Only a new call, which has a `cwd`, reads them again.
  if (!cwd && run.dir === current) return;
  current = run.dir;
  redactAlso([]);
  if (context.dryRun) return;

  const guards = context.plan.secretGuards ?? layers.flatMap((layer) => guardsOf(layer, cwd));
  const { load } = context;
  const loaded = new Map<string, unknown>();
  for (const layer of layers) {
    layer.plan = { ...layer.plan, secretGuards: guards };
    layer.load = (file, require) => loaded.get(file) ?? load(file, require);
  }

  function finderOf({ file, root, cwd = root, store, options }: SecretGuard): ValueFinder {
    if (!loaded.has(file)) loaded.set(file, load(file, plainRequire));
    const place = { root, cwd, worktree: worktreeRoot(cwd, root) };
    return (loaded.get(file) as Exports).valueFinder(place, {
      options,
      state: { run: storeIn(run.dir, store) },
    });
  }
  redactAlso(guards.flatMap((guard) => attempt(() => finderOf(guard)) ?? []));
}

function guardsOf({ plan, root, packageDir, scope = "" }: CallContext, cwd?: string): SecretGuard[] {
  const guard = { file: `${packageDir}/${FILE}`, root: slashed(root), cwd };
  for (const { id, handler } of plan.steps) {
    if (handler.kind === "module" && handler.file === FILE) {
      return [{ ...guard, store: id + scope, options: handler.options }];
    }
  }
  // Git's plan and a wrapper's do not name it, but a package holds only the hooks that are in use.
  return existsSync(guard.file) ? [{ ...guard, store: NAME, options: { paths: [], except: [] } }] : [];
}
