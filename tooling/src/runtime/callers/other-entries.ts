import type { HostCall } from "../../launch/call.ts";
import { openLayer, personalLayer, projectAt, type InstalledLayer } from "../../launch/layers.ts";
import { hasClaimed, takenByOthers } from "../../launch/share.ts";
import type { Decoded } from "../../model/codec.ts";
import type { Store } from "../../model/state.ts";
import type { Step } from "../../model/step.ts";
import { projectStateDir } from "../../state/folders.ts";
import { runFolder, storeIn } from "../../state/runs.ts";
import { elapsedMs, sleep } from "../../util/clock.ts";
import { attempt } from "../../util/errors.ts";
import type { CallSetup } from "../call-context.ts";
import { jointPaths, likeness } from "../layers.ts";

// A host may start several of Wazir's entries for one call. A managed package and a plugin always run apart.

/** In a run's store: the site of each package that runs apart, by its folder. */
const APART = "apart";
const NOT_HEARD = "managed not heard";
const WAIT_MS = 2000;

type Apart = Record<string, InstalledLayer["site"]>;

const runsApart = ({ site }: InstalledLayer): boolean => site === "managed" || site === "plugin";

/** The call's layers, with the paths of all that hold for their roots, and without the hooks that another process runs alike. */
export function ownShare(
  entry: HostCall,
  setup: CallSetup,
  decoded: Decoded,
  payload: object,
): InstalledLayer[] {
  const { own, host, layers, taken } = entry;
  const { root } = layers.reduce((top, layer) => (layer.root.length < top.root.length ? layer : top));
  const stateDir = root === setup.root ? setup.stateDir : projectStateDir(root);
  const store = storeIn(runFolder(stateDir, decoded.facts.runId), "wazir");
  const startsRun = decoded.triggers.includes("session_start");
  const known = store.get<Apart>(APART);
  if (own.site === "project" && taken.length === 0 && !startsRun && !known) return layers;

  if (runsApart(own) && !known?.[own.packageDir]) {
    attempt(() => store.update<Apart>(APART, (all) => ({ ...all, [own.packageDir]: own.site })));
  }
  const key = (): string => JSON.stringify([host, entry.event, payload]);
  // Layers of which a part is left to another entry cannot be claimed.
  const claim = (asked: InstalledLayer[]): InstalledLayer[] =>
    takenByOthers(key(), own, taken.length > 0 ? [] : layers, asked);
  // A package that has just made itself known must find this entry, or else be found by it.
  if (startsRun) claim([]);

  const others = packagesAt(root, entry, store);
  const rivals = others.filter((other) => runsApart(own) || runsApart(other));
  const earlier = rivals.length > 0 ? claim(rivals) : [];
  // A managed hook must not count on a project's code. At a run's start nothing is refused.
  const leads = ({ site }: InstalledLayer): boolean => site === "managed" && !startsRun;
  const judges = rivals.filter((other) =>
    leads(other)
      ? other.plan.deadlinesMs[entry.event] && arrives(other, key(), store)
      : earlier.includes(other),
  );
  const judged = [...taken, ...(leads(own) ? [] : judges)];
  return layers.map((layer) =>
    withPaths(withoutJudged(layer, judged, setup), [...layers, ...taken, ...others]),
  );
}

/** The packages that hold for this root, and that this process does not run. */
function packagesAt(root: string, { own, host, layers }: HostCall, store: Store): InstalledLayer[] {
  const apart = Object.entries(store.get<Apart>(APART) ?? {});
  return [
    projectAt(root, host),
    own.site === "user" ? undefined : personalLayer(host),
    ...apart.map(([packageDir, site]) => openLayer(site, root, packageDir, host)),
  ].flatMap((other) =>
    !other || layers.some(({ packageDir }) => packageDir === other.packageDir) ? [] : { ...other, root },
  );
}

/** Whether the host has started the managed entry for this very call. One that does not is waited for once in a run. */
function arrives(managed: InstalledLayer, call: string, store: Store): boolean {
  const giveUpAt = store.get(NOT_HEARD) ? 0 : elapsedMs() + WAIT_MS;
  while (!hasClaimed(call, managed)) {
    if (elapsedMs() > giveUpAt) return attempt(() => store.set(NOT_HEARD, true)) ?? false;
    sleep(2);
  }
  return true;
}

/** The other may skip a disabled hook that is locked here, and this process's hooks must see what a `first` one leaves. */
function withoutJudged(
  layer: InstalledLayer,
  others: InstalledLayer[],
  { disabled }: CallSetup,
): InstalledLayer {
  if (others.length === 0) return layer;
  const judged = new Set(others.flatMap((other) => other.plan.steps.map((step) => likeness(other, step))));
  const stays = (step: Step): boolean =>
    step.first || disabled.includes(step.id) || !judged.has(likeness(layer, step));
  return { ...layer, plan: { ...layer.plan, steps: layer.plan.steps.filter(stays) } };
}

/** The guards of one root share one record of its files, so all must watch the same ones. */
function withPaths(layer: InstalledLayer, all: InstalledLayer[]): InstalledLayer {
  const plans = all.flatMap(({ root, plan }) => (root === layer.root ? plan : []));
  return { ...layer, plan: { ...layer.plan, ...attempt(() => jointPaths(plans)) } };
}
