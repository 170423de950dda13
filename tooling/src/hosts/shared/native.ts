import type { NativeEntry } from "../../model/hook.ts";
import { isObject } from "../../model/json.ts";
import { rowOf } from "./tools.ts";

/** Finds hooks in the text of a JSON settings file. */
export const HAS_HOOKS = /"hooks"\s*:\s*\{\s*"/;

const VALUES = {
  text: (value: unknown) => typeof value === "string",
  "true or false": (value: unknown) => typeof value === "boolean",
  "a positive number": (value: unknown) => typeof value === "number" && value > 0,
  "a whole number": (value: unknown) => Number.isInteger(value) && Number(value) >= 0,
  "a positive whole number": (value: unknown) => Number.isInteger(value) && Number(value) > 0,
  "a whole number or null": (value: unknown) =>
    value === null || (Number.isInteger(value) && Number(value) > 0),
  "a list of texts": (value: unknown) =>
    Array.isArray(value) && value.every((item) => typeof item === "string"),
  "a map of texts": (value: unknown) =>
    isObject(value) && Object.values(value).every((item) => typeof item === "string"),
};

/** What a host demands of a handler in its config. */
export interface HandlerRules {
  events: string[];
  /** Each `type`, with the keys that it needs. `a|b` is either. */
  types: Record<string, string[]>;
  /** The type of a handler that names none. */
  defaultType?: string;
  /** What a key must hold, or the values that it may. */
  keys: Record<string, keyof typeof VALUES | string[]>;
  /** Its regular expressions have no lookaround. */
  noLookaround?: boolean;
}

/** Why the host would reject this entry, or the file that holds it. */
export function nativeProblem(
  rules: HandlerRules,
  { event, matcher, entry }: NativeEntry,
): string | undefined {
  if (!rules.events.includes(event)) return `the host has no event "${event}"`;

  const type = entry.type ?? rules.defaultType;
  const needed = typeof type === "string" ? rowOf(rules.types, type) : undefined;
  if (!needed) return `"type" must be one of: ${Object.keys(rules.types).join(", ")}`;
  const missing = needed.find((keys) => !keys.split("|").some((key) => entry[key]));
  if (missing) return `a handler of type "${String(type)}" needs "${missing.replaceAll("|", '" or "')}"`;

  for (const [key, rule] of Object.entries(rules.keys)) {
    const value = entry[key];
    if (value === undefined) continue;
    if (typeof rule === "string") {
      if (!VALUES[rule](value)) return `"${key}" must be ${rule}`;
    } else if (!rule.includes(value as string)) {
      return `"${key}" must be one of: ${rule.join(", ")}`;
    }
  }
  return matcherProblem(rules, matcher ?? entry.matcher);
}

function matcherProblem(rules: HandlerRules, matcher: unknown): string | undefined {
  if (matcher === undefined || matcher === "*") return undefined;
  if (typeof matcher !== "string") return '"matcher" must be text';
  if (rules.noLookaround && /\(\?<?[=!]/.test(matcher)) return "the host's matchers have no lookaround";
  try {
    new RegExp(matcher);
    return undefined;
  } catch {
    return `the matcher "${matcher}" is not a regular expression`;
  }
}
