import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { wires } from "../../hosts/wires.ts";
import { messageOf } from "../../model/diagnostic.ts";
import type { JsonObject } from "../../model/json.ts";
import { planFile } from "../../model/plan.ts";
import { mayFailClosed } from "../../model/triggers.ts";
import type { Answer, Verdict } from "../../model/verdict.ts";
import type { Decoded, Invocation, Wire } from "../../model/wire.ts";
import { checkoutAround } from "../../util/git-folder.ts";
import { dispatch } from "../dispatch.ts";
import { guestCalling, planForGuest } from "./guest.ts";
import { enterRoot, readPlan, settingFor, type Package } from "./package.ts";
import { readPayload, readStdin } from "./stdin.ts";

/** `hook.cjs <host> <HostEvent> [--plugin]`: answers one event in the protocol of the host that sent it. */
export async function answerHost(
  home: Package,
  host: string,
  event: string,
  args: string[],
): Promise<Answer> {
  const own = Object.hasOwn(wires, host) ? wires[host]?.() : undefined;
  if (!own) throw new Error(`unknown host "${host}"; usage: hook.cjs <host> <HostEvent>`);

  const root = dirname(home.packageDir);
  const call: Invocation = { event, payload: {}, root: own.workingRoot?.(root) ?? root, env: process.env };
  let unreadable: string | undefined;
  try {
    call.payload = payloadFor(own, call, args);
  } catch (error) {
    unreadable = messageOf(error);
  }

  const guest = guestCalling(host, call);
  const wire = guest ?? own;
  if (args.includes("--plugin")) call.root = workingProject(wire, call);
  else if (guest?.guest?.installed(call)) return wire.encode({}, call);

  const decoded = { ...wire.decode(call), ...(unreadable && { unreadable }) };
  let verdict: Verdict;
  try {
    const plan = readPlan(home, planFile(host));
    const setting = settingFor(home, call.root, guest ? planForGuest(plan, guest) : plan);
    enterRoot(setting);
    ({ verdict } = await dispatch(setting, { wire, call, decoded }));
  } catch (error) {
    verdict = breakdown(decoded, messageOf(error));
  }
  return verdict.raw ?? wire.encode(verdict, call);
}

function payloadFor(wire: Wire, { event, root }: Invocation, args: string[]): JsonObject {
  return wire.read ? wire.read(event, readStdin, args, root) : readPayload();
}

/** A host that was started in a subfolder names that folder; paths are still meant from the repository's top. */
function workingProject(wire: Wire, call: Invocation): string {
  const folder = realpathSync(wire.projectRoot?.(call) ?? process.cwd());
  return checkoutAround(folder)?.top ?? folder;
}

/** With no way to tell what the hooks would say, a gate closes, unless that would trap the user. */
function breakdown({ triggers, effects }: Decoded, cause: string): Verdict {
  const closes = triggers.some(mayFailClosed);
  if (closes) return { decision: "deny", reason: cause };
  return effects.includes("notice") ? { notice: cause } : {};
}
