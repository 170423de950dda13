import { readFileSync } from "node:fs";
import { compileGlobs, usePrecompiledGlobs } from "../match/globs.ts";
import type { PolicyFile } from "../model/hook.ts";
import type { Plan } from "../model/plan.ts";
import type { Step } from "../model/step.ts";
import { projectStateDir } from "../state/folders.ts";
import { disabledIn } from "../state/switches.ts";
import { attempt } from "../util/errors.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { isWithin } from "../util/paths.ts";
import type { Call } from "../model/codec.ts";
import { firstsFirst, stepsFor } from "./judging/select.ts";
import type { LayerSetup, CallContext } from "./call-context.ts";

/** Gives a call the contexts of its further layers, and returns them all. They share its run. */
export function openLayers(context: CallContext, others: LayerSetup[]): CallContext[] {
  const layers = [{ ...context }, ...others];
  usePrecompiledGlobs(Object.assign({}, ...layers.map(({ plan }) => plan.globs)));
  const tracksWrites = layers.some(({ plan }) => plan.tracksWrites);
  const planOf = ({ root, plan }: LayerSetup): Plan => ({
    ...plan,
    ...jointPaths(layers.flatMap((layer) => (layer.root === root ? layer.plan : []))),
    tracksWrites,
  });

  context.layerOf = new Map();
  context.plan = planOf(context);
  const further = others.map((layer): CallContext => {
    const joined = { ...context, ...layer, plan: planOf(layer) };
    if (layer.root === context.root) return joined;
    const stateDir = projectStateDir(layer.root);
    return {
      ...joined,
      stateDir,
      disabled: disabledIn(layer.root, stateDir),
      scope: `@${fingerprint(layer.root)}`,
    };
  });
  return [context, ...further];
}

/** The steps of all layers that this event raises. Of those that are alike, one: the locked one, if any is. */
export function stepsOfLayers(layers: CallContext[], call: Call): Step[] {
  const steps = new Map<unknown, Step>();
  for (const layer of layers) {
    for (const step of stepsFor(layer, call)) {
      layer.layerOf?.set(step, layer);
      const key = likeness(layer, step);
      if (step.locked || !steps.has(key)) steps.set(key, step);
    }
  }
  return firstsFirst([...steps.values()]);
}

/** In another root the same words name other files, so only steps of one root are alike. */
export function likeness({ root, packageDir }: LayerSetup, step: Step): unknown {
  const { handler } = step;
  if (handler.kind === "rulebook") return step;
  const textOf = (file: string): string | undefined => attempt(() => readFileSync(file, "latin1"));
  const isOwnCode = handler.kind === "module" && handler.file.startsWith("modules/");
  const code = isOwnCode && textOf(`${packageDir}/${handler.file}`);
  // Each layer has a policy's script or text in a place of its own.
  const byText = (_: string, value?: Partial<PolicyFile>): unknown =>
    value?.copy ? textOf(`${packageDir}/${value.copy}`) : value;
  return JSON.stringify([root, { ...step, layer: undefined, locked: undefined }, code], byText);
}

/** A list of nothing else means all the rest. */
const isExclusion = (glob: string): boolean => glob[0] === "!";

/** One guard watches the paths of all layers with one root. No layer can loosen what another protects. */
export function jointPaths(plans: Plan[]): Pick<Plan, "protectedPaths" | "pathSettings" | "policyPaths"> {
  const union = (listOf: (plan: Plan) => string[]): string[] => [...new Set(plans.flatMap(listOf))];
  const othersAllow = (exclusion: string): boolean =>
    plans.every(
      ({ protectedPaths: own }) => own.includes(exclusion) || !mayOverlap([exclusion.slice(1)], own),
    );

  const settingsOf = (plan: Plan, path: string): NonNullable<Plan["pathSettings"]> =>
    plan.pathSettings?.filter((setting) => setting.path === path) ?? [];
  const pathSettings = union((plan) => plan.pathSettings?.map(({ path }) => path) ?? []).map((path) => {
    const naming = plans.filter(({ protectedPaths }) => protectedPaths.includes(path));
    const settings = naming.map((plan) => settingsOf(plan, path));
    const [first = [], ...rest] = settings.map((own) => own.flatMap(({ writers }) => writers));
    const writers = first.filter(({ text }) => rest.every((own) => own.some((other) => other.text === text)));
    const restores = settings.flat().some(({ onChange }) => onChange === "restore");
    return { path, writers, onChange: restores ? ("restore" as const) : ("report" as const) };
  });

  return {
    // Sorted, so that every process has the same list.
    protectedPaths: union(({ protectedPaths: own }) =>
      own.length > 0 && own.every(isExclusion) ? ["**", ...own] : own,
    )
      .sort()
      .filter((glob) => !isExclusion(glob) || othersAllow(glob)),
    pathSettings,
    policyPaths: union((plan) => plan.policyPaths),
  };
}

function mayOverlap(some: string[], others: string[]): boolean {
  const basesOf = (globs: string[]): string[] => compileGlobs(globs).include.map(({ base }) => base);
  return basesOf(some).some((a) => basesOf(others).some((b) => isWithin(a, b) || isWithin(b, a)));
}
