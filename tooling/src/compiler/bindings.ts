import { hosts } from "../hosts/index.ts";
import { compileMatch } from "../match/compile.ts";
import { anchoredAtStart } from "../match/regex.ts";
import type { ToolKind } from "../model/event.ts";
import { KINDS_BY_KEY, type Binding, type Match } from "../model/hook.ts";
import type { Host } from "../model/host.ts";
import type { CompiledMatch, ToolSelector } from "../model/step.ts";
import { hasToolCall, type Effect } from "../model/triggers.ts";
import { memo } from "../util/memo.ts";

export function uses(binding: Binding, effect: Effect): boolean {
  return binding.needs.includes(effect) || binding.mayUse.includes(effect);
}

export function canDeny(binding: Binding): boolean {
  return uses(binding, "deny") || binding.failureMode === "block";
}

/** The tool names that a host does not have, and that stand for their kind there. */
const foreignTools = memo((own: Host | undefined): Record<string, ToolKind> => {
  const all = hosts.flatMap((host) => Object.entries(host.capabilities.tools));
  return Object.fromEntries(all.filter(([name]) => !own || !Object.hasOwn(own.capabilities.tools, name)));
});

/** In a commit's message, `^` is where the subject starts, or any line of the body could stand in for it. */
function onMessage({ content, unless, ...rest }: Match): Match {
  return { ...rest, content: content?.map(anchoredAtStart), unless: unless?.map(onMessage) };
}

const neutralMatch = memo(({ trigger, match }: Binding) =>
  compileMatch(trigger === "commit_msg" ? onMessage(match) : match, foreignTools(undefined)),
);

export function namesOwnTool(host: Host, { tool, unless }: Match): boolean {
  const isOwn = (name: string): boolean => Object.hasOwn(host.capabilities.tools, name);
  return !!tool?.some(isOwn) || !!unless?.some((exception) => namesOwnTool(host, exception));
}

/** Only tool names differ between hosts, so the rest of a match is compiled once. */
export function compiledMatch(host: Host | undefined, binding: Binding): CompiledMatch {
  const { match } = binding;
  return host && namesOwnTool(host, match) ? compileMatch(match, foreignTools(host)) : neutralMatch(binding);
}

const SELECTORS_BY_KEY = KINDS_BY_KEY.map((item) => ({
  ...item,
  selectors: item.kinds.map((kind): ToolSelector => ({ kind })),
}));

/** The tools whose calls can match a binding; nothing if any can, or if its trigger has no tool. */
function watchedTools(host: Host, binding: Binding): ToolSelector[] | undefined {
  if (!hasToolCall(binding.trigger)) return undefined;
  let tools = binding.match.tool && compiledMatch(host, binding).tool;
  for (const { key, kinds, selectors } of SELECTORS_BY_KEY) {
    if (!binding.match[key]) continue;
    if (!tools) {
      tools = selectors;
      continue;
    }
    const narrowed: ToolSelector[] = tools.filter((tool) => !("kind" in tool) || kinds.includes(tool.kind));
    if (narrowed.length > 0) tools = narrowed;
  }
  return tools;
}

function kindOf(host: Host, tool: ToolSelector): ToolKind | undefined {
  if ("kind" in tool) return tool.kind;
  return "name" in tool ? host.capabilities.tools[tool.name] : "mcp";
}

export function watches(host: Host, binding: Binding, kind: ToolKind): boolean {
  return watchedTools(host, binding)?.some((tool) => kindOf(host, tool) === kind) ?? true;
}
