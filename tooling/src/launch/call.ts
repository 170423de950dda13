import { readStdin } from "./stdin.ts";
import { inConflict } from "../util/conflict.ts";
import { smallText } from "../util/text.ts";
import type { HostArgs } from "./flags.ts";
import { layersOf, personalLayer, type InstalledLayer } from "./layers.ts";
import { takenByOthers } from "./share.ts";

/** One call of a host's entry, and what is left for this process to judge. */
export interface HostCall extends HostArgs {
  own: InstalledLayer;
  /** The projects, the nearest first, and then the person's. None: there is nothing to do. */
  layers: InstalledLayer[];
  /** The layers that another process judges. */
  taken: InstalledLayer[];
  /** The payload or why it could not be read, if that was tried already. */
  stdin?: string | Error;
}

function wholeStdin(): string | Error {
  try {
    return readStdin({ patient: true });
  } catch (error) {
    return error as Error;
  }
}

export function prepareCall(packageDir: string, args: HostArgs): HostCall {
  const { own, layers } = layersOf(packageDir, args);
  const personal = own.site === "project" && own.plan.layered ? personalLayer(args.host) : undefined;
  if (personal?.plan.layered && personal.root !== own.root) layers.push(personal);

  const isIdle = ({ plan, problem }: InstalledLayer): boolean => !problem && !plan.deadlinesMs[args.event];
  // A host may take a payload that nobody reads for a hook that failed.
  if (own.plan.idles && layers.every(isIdle)) {
    return { ...args, own, layers: [], taken: [], stdin: wholeStdin() };
  }
  if (layers.length === 1 && own.site !== "user") return { ...args, own, layers, taken: [] };

  const stdin = wholeStdin();
  const taken =
    stdin && typeof stdin === "string"
      ? takenByOthers(`${args.host} ${args.event} ${stdin}`, own, layers)
      : [];
  const left = layers.filter((layer) => !taken.includes(layer));
  return { ...args, own, layers: left.every(isIdle) ? [] : left, taken, stdin };
}

/** Whether the host is about to load a config without Wazir's entries, as a branch from before Wazir has. */
export function wouldDropEntries({ own: { root, plan }, event }: HostCall): boolean {
  if (event !== plan.reload?.event) return false;
  const config = smallText(`${root}/${plan.reload.config}`, Infinity) ?? "";
  return !config.includes("hook.cjs") || inConflict(config);
}
