import { TOOL_KINDS } from "../../model/event.ts";
import type { JsonObject } from "../../model/json.ts";
import { hasToolCall, type PortableTrigger } from "../../model/triggers.ts";
import { tools } from "./tools.ts";

/** The field of the Event that a matcher is tested on. On the other triggers the host ignores it. */
const MATCHED_FIELDS: Partial<Record<PortableTrigger, string>> = {
  session_start: "source",
  session_end: "source",
  pre_compact: "source",
  post_compact: "source",
  notification: "source",
  subagent_start: "agent.type",
  subagent_stop: "agent.type",
};

const MATCHES_ALL = ["", "*", ".*", "^.*$", ".+"];
const PLAIN_NAMES = /^[\w\s|,-]+$/;
/** `^mcp__notes__.*$`: the anchors, and between them a name in which `.*` may stand. */
const NAME_WITH_WILDCARDS = /^(\^?)((?:[\w-]|\.\*)+)(\$?)$/;
/** `^(a|b)$` or `^(?:a|b)$`. */
const ANCHORED_GROUP = /^\^\((?:\?:)?([^()]*)\)\$$/;
/** `Bash(git push *)`: plain words, then ` *`, `:*` or `*`. */
const BASH_RULE = /^Bash\((\w[\w.-]*(?: \w[\w.-]*)*)([ :]?\*)\)$/;

const plainNames = (matcher: string): string[] => matcher.split(/[|,]/).flatMap((name) => name.trim() || []);

function mcpSelector(glob: string): string | undefined {
  if (glob === "mcp__*") return "mcp";
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(glob) ?? [];
  return server && `mcp:${server}/${tool}`;
}

/** What one alternative of a regular expression selects, if it is no more than a name with wildcards. */
function selectedBy(alternative: string): string[] | undefined {
  const [, start, body, end] = NAME_WITH_WILDCARDS.exec(alternative) ?? [];
  if (body === undefined) return undefined;
  if (body.startsWith("mcp__")) {
    const selector = mcpSelector(`${body.replaceAll(".*", "*")}${end || body.endsWith(".*") ? "" : "*"}`);
    return selector === undefined ? undefined : [selector];
  }
  if (body.includes("*")) return undefined;
  if (start && end) return [body];
  const known = Object.keys(tools).filter((name) => new RegExp(alternative).test(name));
  return known.includes(body) ? known : undefined;
}

function selectedByRegex(matcher: string): string[] | undefined {
  const [, grouped] = ANCHORED_GROUP.exec(matcher) ?? [];
  const alternatives = grouped?.split("|").map((part) => `^${part}$`) ?? matcher.split("|");
  const selected = alternatives.map(selectedBy);
  return selected.includes(undefined) ? undefined : (selected.flat() as string[]);
}

function toolsOf(matcher: string, foreignTools: string[]): string[] | undefined {
  const isPlain = PLAIN_NAMES.test(matcher);
  const names = isPlain ? plainNames(matcher) : selectedByRegex(matcher);
  // Here such a name matches nothing, but in a manifest it would stand for a whole kind.
  const widens = (name: string): boolean =>
    foreignTools.includes(name) || TOOL_KINDS.some((kind) => kind === name && (isPlain || kind !== "mcp"));
  const selectors = names
    ?.filter((name) => !widens(name))
    .flatMap((name) => (name === "Task" ? ["Agent", name] : (mcpSelector(name) ?? name)));
  return selectors && [...new Set(selectors)];
}

/** The `match` that selects what this matcher does, if there is one. An empty `tool` selects nothing. */
export function matchFor(
  trigger: PortableTrigger,
  matcher: string,
  foreignTools: string[],
): JsonObject | undefined {
  if (MATCHES_ALL.includes(matcher)) return {};
  if (hasToolCall(trigger)) {
    const tool = toolsOf(matcher, foreignTools);
    return tool && { tool };
  }
  const field = MATCHED_FIELDS[trigger];
  if (field === undefined) return {};
  return PLAIN_NAMES.test(matcher) ? { event: { [field]: plainNames(matcher) } } : undefined;
}

/** A `match` narrowed by a rule such as `Bash(git push *)`. No other form of `if` has an equivalent. */
export function narrowed(match: JsonObject, rule: string): JsonObject | undefined {
  const [, words, tail] = BASH_RULE.exec(rule) ?? [];
  const watchesBash = (match.tool as string[] | undefined)?.includes("Bash") ?? true;
  if (words === undefined || !watchesBash || (tail === "*" && !words.includes(" "))) return undefined;
  return { ...match, tool: ["Bash"], command: tail === "*" ? `${words}*` : words };
}
