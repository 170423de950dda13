import { realpathSync } from "node:fs";
import { codecs } from "../../hosts/codecs.ts";
import type { HostCall } from "../../launch/call.ts";
import { projectsAround, type InstalledLayer } from "../../launch/layers.ts";
import type { Codec, Decoded, RawCall } from "../../model/codec.ts";
import { messageOf } from "../../model/diagnostic.ts";
import type { JsonObject } from "../../model/json.ts";
import { HEADROOM_MS, timeNeeded } from "../../model/plan.ts";
import { mayFailClosed } from "../../model/triggers.ts";
import type { Answer, Verdict } from "../../model/verdict.ts";
import { elapsedMs } from "../../util/clock.ts";
import { attempt } from "../../util/errors.ts";
import { checkoutAround } from "../../util/git-folder.ts";
import { dispatch } from "../dispatch.ts";
import { guestCalling, planForGuest } from "./guest.ts";
import { ownShare } from "./other-entries.ts";
import { enterRoot, setupFor, type PackageLoader } from "./package.ts";
import { parsePayload, readPayload, readStdin } from "../../launch/stdin.ts";

/** Answers one event in the protocol of the host that sent it. */
export async function answerHost(home: PackageLoader, entry: HostCall): Promise<Answer> {
  const { host, event } = entry;
  const own = Object.hasOwn(codecs, host) ? codecs[host]?.() : undefined;
  if (!own) throw new Error(`unknown host "${host}"; usage: hook.cjs <host> <HostEvent>`);

  const { root } = entry.layers[0] as InstalledLayer;
  const raw: RawCall = { event, payload: {}, root: own.workingRoot?.(root) ?? root, env: process.env };
  let unreadable: string | undefined;
  try {
    raw.payload = payloadFor(own, raw, entry);
  } catch (error) {
    unreadable = messageOf(error);
  }

  const guest = guestCalling(host, raw);
  const codec = guest ?? own;
  function rootOf(layer: InstalledLayer): string {
    if (layer.site !== "project") return workingProject(codec, raw);
    return layer.root === root ? raw.root : layer.root;
  }
  const layers = [...entry.layers, ...nestedLayers(entry, raw)]
    .filter((layer) => !(layer.site === "project" && guest?.guest?.installed({ ...raw, root: layer.root })))
    .map((layer) => ({
      ...layer,
      root: rootOf(layer),
      plan: guest ? planForGuest(layer.plan, guest) : layer.plan,
    }));
  const [first] = layers;
  if (!first) return codec.encode({}, raw);
  raw.root = first.root;

  const decoded = { ...codec.decode(raw), ...(unreadable && { unreadable }) };
  const broken = layers.find(({ problem, plan }) => problem && (!plan.failsOpen || layers.length === 1));
  const mayClose = layers.some(({ plan }) => !plan.failsOpen);
  let verdict: Verdict;
  try {
    if (broken) throw new Error(broken.problem);
    const base = setupFor({ ...home, packageDir: first.packageDir }, first.root, first.plan);
    const taken = entry.taken.map((layer) => ({ ...layer, root: rootOf(layer) }));
    const [{ plan } = first, ...others] = guest
      ? layers
      : ownShare({ ...entry, layers, taken }, base, decoded, raw.payload);
    const setup = {
      ...base,
      plan: { ...plan, deadlinesMs: { [event]: deadlineOf(layers, event, decoded) } },
      others,
    };
    enterRoot(setup);
    ({ verdict } = await dispatch(setup, { ...decoded, codec, raw }));
  } catch (error) {
    verdict = breakdown(decoded, messageOf(error), mayClose);
  }
  return verdict.raw ?? codec.encode(verdict, raw);
}

function payloadFor(codec: Codec, { event, root }: RawCall, { stdin, rest }: HostCall): JsonObject {
  if (stdin instanceof Error) throw stdin;
  if (codec.read) return codec.read(event, () => stdin ?? readStdin(), rest, root);
  return stdin === undefined ? readPayload() : parsePayload(stdin);
}

/** The installs between a project and the folder that the host started in, where only the payload names that. */
function nestedLayers(
  { layers: [project], host }: HostCall,
  { payload: { cwd } }: RawCall,
): InstalledLayer[] {
  if (project?.site !== "project" || !project.plan.startInPayload) return [];
  const start = typeof cwd === "string" && cwd !== project.root && attempt(() => realpathSync(cwd));
  return start
    ? projectsAround(project, host, start).filter(({ root }) => root.length > project.root.length)
    : [];
}

/** What the hooks of this event may take, and less than the host allows. */
function deadlineOf(layers: InstalledLayer[], event: string, { triggers }: Decoded): number {
  let needed = 0;
  let allowed = Infinity;
  for (const { plan } of layers) {
    const due = plan.steps.filter(
      ({ trigger }) => (triggers as string[]).includes(trigger) || trigger.includes(":"),
    );
    needed += timeNeeded(due);
    allowed = Math.min(allowed, plan.deadlinesMs[event] || Infinity);
  }
  return Math.min(allowed, elapsedMs() + needed - HEADROOM_MS);
}

/**
 * The root for hooks that belong to no project: the top of the repository in which the host started, or else of the
 * one that the call is in.
 */
function workingProject(codec: Codec, raw: RawCall): string {
  const start = realpathSync(codec.projectRoot?.(raw) ?? process.cwd());
  const ofCall = (): string | undefined =>
    attempt(() => checkoutAround(realpathSync(raw.payload["cwd"] as string))?.top);
  return checkoutAround(start)?.top ?? ofCall() ?? start;
}

/** With no way to tell what the hooks would say, a gate closes, unless that would trap the user. */
function breakdown({ triggers, effects }: Decoded, cause: string, mayClose: boolean): Verdict {
  if (mayClose && triggers.some(mayFailClosed)) return { decision: "deny", reason: cause };
  return effects.includes("notice") ? { notice: cause } : {};
}
