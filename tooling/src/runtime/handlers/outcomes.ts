import { isObject } from "../../model/json.ts";
import { factsOf, isHostTrigger, type Trigger } from "../../model/triggers.ts";
import type { Outcome } from "../../model/verdict.ts";

/** The field that each outcome must have, and its type. */
const FIELDS: Record<Outcome["effect"], [string, "string" | "object"]> = {
  deny: ["reason", "string"],
  ask: ["reason", "string"],
  context: ["text", "string"],
  notice: ["text", "string"],
  rewrite: ["changes", "object"],
  replace_output: ["text", "string"],
  end_turn: ["reason", "string"],
  grant: ["effect", "string"],
  set_env: ["variables", "object"],
  raw: ["answer", "object"],
};

/** What a module returned, checked at run time too, since it may be plain JavaScript. */
export function checkOutcomes(result: unknown, trigger: Trigger): Outcome[] {
  const possible: readonly string[] = isHostTrigger(trigger) ? ["raw"] : factsOf(trigger).effects;
  const items = [result].flat().filter((item) => item !== undefined && item !== null);
  return items.map((item) => {
    if (!isOutcome(item)) throw new Error("it returned something that is not an effect of the SDK");
    if (!possible.includes(item.effect)) throw new Error(`${trigger} cannot have the effect ${item.effect}`);
    // Throws here, as this hook's failure, on what could not be sent as JSON.
    return JSON.parse(JSON.stringify(item)) as Outcome;
  });
}

function isOutcome(item: unknown): item is Outcome {
  if (!isObject(item) || !Object.hasOwn(FIELDS, String(item["effect"]))) return false;
  const [field, type] = FIELDS[item["effect"] as Outcome["effect"]];
  return type === "object" ? isObject(item[field]) : typeof item[field] === "string";
}
