import { templates } from "../generated/templates.ts";
import type { Binding, Hook } from "../model/hook.ts";
import type { OutputFile } from "../model/host.ts";
import type { Manifest } from "../model/manifest.ts";
import { PACKAGE_DIR, wrapperPlanFile } from "../model/plan.ts";
import { factsOf, hasToolCall, type Trigger } from "../model/triggers.ts";
import { memo } from "../util/memo.ts";
import { quoted } from "../util/shell-quote.ts";
import { describeMatch } from "./describe.ts";
import { code, prose } from "./markdown.ts";
import { planText } from "./plan-text.ts";
import { terminalPlan, type CoveredHook } from "./plan.ts";
import { byHandSteps } from "./steps.ts";

/** When the agent should call a wrapper, for each trigger that it can notice. */
const MOMENTS: Partial<Record<Trigger, string>> = {
  session_start: "when the session starts",
  session_end: "before the session ends",
  prompt_submit: "when the user gives you a new prompt",
  pre_tool: "before a tool call",
  post_tool: "after a tool call",
  tool_failure: "after a tool call fails",
  permission_request: "before you ask for permission to use a tool",
  stop: "before you finish your turn",
  subagent_start: "when you start a subagent",
  subagent_stop: "when a subagent reports back",
  pre_compact: "before your context is compacted",
  post_compact: "after your context is compacted",
  notification: "when you need the user's attention",
  manual: "when its description applies",
};

export const wrapperPath = (id: string): string => `${PACKAGE_DIR}/wrappers/${id}`;

/** One object for all wrappers, since a plan's paths are worked out once for each manifest. */
const withoutPolicy = memo((manifest: Manifest): Manifest => ({ ...manifest, policyPaths: [] }));

export function wrapperFiles(manifest: Manifest, hook: Hook): OutputFile[] {
  // Only a module can read the policy's paths, and a copy for every wrapper would grow with the square of the hooks.
  const plan = terminalPlan("options" in hook.handler ? manifest : withoutPolicy(manifest), [hook]);
  plan.steps.push(...byHandSteps(hook));
  return [
    { path: wrapperPath(hook.id), text: templates.wrapper({ quotedId: quoted(hook.id) }), executable: true },
    { path: `${PACKAGE_DIR}/${wrapperPlanFile(hook.id)}`, text: planText(plan) },
  ];
}

function momentOf({ trigger, match }: Binding, { description }: Hook): string {
  const moment = trigger === "manual" && !description ? "when the user asks for it" : MOMENTS[trigger];
  const condition = describeMatch(match, code);
  return condition ? `${moment} (only for ${condition})` : `${moment}`;
}

/** What a wrapper must be given on stdin: without it, the hook's match would miss and the wrapper pass. */
function inputOf({ trigger, match }: Binding): string | undefined {
  if (trigger === "prompt_submit") return '`{"prompt": "<the prompt>"}`';
  const matchesCall = factsOf(trigger).match.some((key) => match[key]);
  if (!matchesCall && (trigger === "manual" || !hasToolCall(trigger))) return undefined;
  return '`{"command": "<shell line>"}` or `{"target_path": "<file>"}`';
}

/** Whether it is up to the agent to run a hook on this trigger. */
export function isAdvised({ coverage }: CoveredHook, { trigger }: Binding): boolean {
  if (!coverage.wrapper || !(trigger in MOMENTS)) return false;
  return trigger === "manual" || (coverage.status === "advisory" && !coverage.triggers.includes(trigger));
}

/** By a hook's id, Markdown that tells the agent when to call its wrapper, where that stands in for the host. */
export function wrapperAdvice(hooks: CoveredHook[]): { id: string; markdown: string }[] {
  return hooks.flatMap((covered) => {
    const { hook } = covered;
    const bindings = hook.bindings.filter((binding) => isAdvised(covered, binding));
    if (bindings.length === 0) return [];
    const markdown = templates.advice({
      command: code(wrapperPath(hook.id)),
      moments: bindings.map((binding) => momentOf(binding, hook)).join(", and "),
      input: bindings.map(inputOf).find(Boolean),
      description: prose(hook.description),
    });
    return { id: hook.id, markdown };
  });
}
