import { hosts } from "../hosts/index.ts";
import { commandPatterns } from "../match/compile.ts";
import { isInAnyFolder, precompileGlobs } from "../match/globs.ts";
import type { Coverage } from "../model/coverage.ts";
import type { Binding, Hook } from "../model/hook.ts";
import type { ConfigEntry, EventNeed, Host, Layout, Site } from "../model/host.ts";
import type { Manifest } from "../model/manifest.ts";
import { HEADROOM_MS, PACKAGE_DIR, type Plan } from "../model/plan.ts";
import { factsOf } from "../model/triggers.ts";
import { VERSION } from "../model/version.ts";
import { memo } from "../util/memo.ts";
import { uses } from "./bindings.ts";
import { blocks, eventNeeds, needsTurnWrites } from "./needs.ts";
import { allEvents, fixedNeeds, groupedNeeds } from "./registration.ts";
import { adviceStep, hostStep, needsProtection, protectionStep, stepOf, type BoundStep } from "./steps.ts";
import { isAgent, supportFor, targetsOf } from "./targets.ts";

/** A host that starts in a subfolder also runs the package there. */
const NESTED_PACKAGES = `**/${PACKAGE_DIR}`;

/** A hook, and its coverage on one host. */
export interface CoveredHook {
  hook: Hook;
  coverage: Coverage;
}

/**
 * Every call parses these, so those that the dispatcher can do without are left out: plain paths and names, and the user's own
 * configs. The first is the same in every plan, which keeps a merge from breaking the list.
 */
function wildcardGlobs(protectedPaths: string[], policyPaths: string[]): Plan["globs"] {
  const inProject = policyPaths.filter((path) => !/^(~\/|\$)/.test(path));
  const wanted = [...protectedPaths, ...inProject].filter((glob) => !isInAnyFolder(glob));
  const compiled = Object.entries(precompileGlobs([NESTED_PACKAGES, ...wanted]));
  return Object.fromEntries(compiled.filter(([, globs]) => globs.some(({ regex }) => regex !== undefined)));
}

const pathsOf = memo(
  (manifest: Manifest): Pick<Plan, "protectedPaths" | "pathSettings" | "policyPaths" | "globs"> => {
    // Of every agent, named in the manifest or not: some hosts run another's config.
    const configs = [...hosts, ...targetsOf(manifest)].flatMap(({ config }) => [
      ...config.policyPaths,
      ...(config.widerPolicyPaths ?? []),
    ]);
    const { protectedPaths } = manifest;
    const policyPaths = [...new Set([...manifest.policyPaths, PACKAGE_DIR, NESTED_PACKAGES, ...configs])];
    const settings = manifest.pathSettings.map((item) => ({
      ...item,
      writers: item.writers.flatMap(commandPatterns),
    }));
    return {
      protectedPaths,
      ...(settings.length > 0 && { pathSettings: settings }),
      policyPaths,
      globs: wildcardGlobs(protectedPaths, policyPaths),
    };
  },
);

/** A plan for no host in particular: for a terminal, or a wrapper. */
export function terminalPlan(manifest: Manifest, hooks: Hook[]): Plan {
  const steps = hooks.flatMap((hook) => hook.bindings.map((binding) => stepOf(hook, binding)));
  return { deadlinesMs: {}, tracksWrites: false, ...pathsOf(manifest), steps };
}

/** Every event has a line, with or without hooks, so that two branches can each bring an event's first hook. */
function deadlinesOf(host: Host, entries: ConfigEntry[], needs: EventNeed[]): Record<string, number> {
  function deadlineAt(event: string): number {
    const isNeeded = needs.some((need) => need.event === event);
    const timeoutMs = (isNeeded && entries.find((entry) => entry.event === event)?.timeoutMs) || 0;
    return timeoutMs - Math.min(HEADROOM_MS, Math.ceil(timeoutMs / 3));
  }
  return Object.fromEntries(allEvents(host, needs).map((event) => [event, deadlineAt(event)]));
}

const isInGit = ({ trigger }: Binding): boolean => factsOf(trigger).source === "git";

/** Git's hooks count too: it is the agent that makes the commit, and that could approve it. */
function isProtected(hooks: CoveredHook[]): boolean {
  return hooks.some(({ hook, coverage }) => {
    const runs = (binding: Binding): boolean =>
      coverage.triggers.includes(binding.trigger) || isInGit(binding);
    return hook.enabled && hook.bindings.some((binding) => runs(binding) && needsProtection(hook, binding));
  });
}

/** The human may answer such a code with a prompt to the agent that tried to commit. */
function offersCodeInGit({ hook }: CoveredHook): boolean {
  const inGit = hook.bindings.filter(isInGit);
  return hook.enabled && inGit.some((binding) => hook.bypassable || uses(binding, "ask"));
}

/** What one host runs, and the entries that make it call the dispatcher. `advice` is given at session start. */
export function hostPlan(
  manifest: Manifest,
  host: Host,
  layout: Layout,
  site: Site,
  hooks: CoveredHook[],
  advice: string[],
): { plan: Plan; entries: ConfigEntry[] } {
  const steps: BoundStep[] = [];
  if (supportFor(host, "pre_tool") && isProtected(hooks)) steps.push(protectionStep(host, manifest.hooks));
  for (const text of advice) steps.push(adviceStep(text));

  let tracksWrites = false;
  for (const { hook, coverage } of hooks) {
    for (const binding of hook.bindings) {
      if (!coverage.triggers.includes(binding.trigger)) continue;
      const step = hostStep(hook, binding, host);
      tracksWrites ||= needsTurnWrites(step, hook.handler.kind === "module");
      steps.push({ step, binding });
    }
  }

  const failsOpen = !steps.some(({ step }) => blocks(step));
  const reloadEvent = site.kind === "project" && !failsOpen ? host.config.reloadEvent : undefined;
  const runsApart = (site.kind === "managed" || site.kind === "plugin") && steps.length > 0;
  const { triggers } = host.capabilities;
  const ownEvents = [
    reloadEvent,
    hooks.some(offersCodeInGit) && triggers.prompt_submit?.events,
    // There it makes itself known to the project's entries.
    runsApart && triggers.session_start?.events,
  ].flatMap((events) => events || []);
  const needs = eventNeeds(host, steps, tracksWrites, ownEvents);
  // A person's entries, and those of a nested install, also run hooks that other plans hold.
  const servesOthers = isAgent(host) && (site.kind === "user" || (site.kind === "project" && site.nested));
  let registered = needs;
  if (servesOthers || (layout.fixedEntries && needs.length > 0)) registered = fixedNeeds(host, needs);
  else if (isAgent(host) && needs.length > 0) registered = groupedNeeds(host, needs);
  const entries = layout.entries(registered, site);
  // Only the dispatcher reads the payload that names the nested installs, so it must start at every event.
  const looksBelow = host.config.topOnly && site.kind === "project" && site.nested && !site.subfolder;
  const { neutralAnswer } = host.config;
  const plan: Plan = {
    wazir: VERSION,
    ...(isAgent(host) && (site.kind === "user" || site.kind === "project") && { layered: true }),
    ...(isAgent(host) && { idles: true }),
    ...(neutralAnswer && { neutralAnswer }),
    ...(host.config.topOnly && { startInPayload: true }),
    ...(failsOpen && { failsOpen }),
    ...(reloadEvent && { reload: { event: reloadEvent, config: layout.path } }),
    deadlinesMs: deadlinesOf(host, entries, looksBelow ? registered : needs),
    tracksWrites,
    ...pathsOf(manifest),
    steps: steps.map(({ step }) => step),
  };
  return { plan, entries };
}
