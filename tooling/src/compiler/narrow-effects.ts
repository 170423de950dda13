import type { Hook } from "../model/hook.ts";
import type { Effect } from "../model/triggers.ts";

/** An effect is made by its SDK function or written out as an object, and either way the code names it. */
const SPELLINGS: Record<Effect, RegExp> = {
  deny: /\b(deny|HookBlockError)\b/,
  ask: /\bask\b/,
  context: /\bcontext\b/,
  notice: /\bnotice\b/,
  rewrite: /\brewrite\b/,
  replace_output: /\breplace(Output|_output)\b/,
  end_turn: /\bend(Turn|_turn)\b/,
  grant: /\bgrant\b/,
  set_env: /\bset(Env|_env)\b/,
};

/** A module hook that may use only the effects that its bundle names. */
export function narrowEffects(hook: Hook, bundle: string): Hook {
  const isNamed = (effect: Effect): boolean => SPELLINGS[effect].test(bundle);
  return { ...hook, bindings: hook.bindings.map((b) => ({ ...b, mayUse: b.mayUse.filter(isNamed) })) };
}
