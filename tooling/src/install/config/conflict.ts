import { canonical } from "../../manifest/canonical.ts";
import type { Host } from "../../model/host.ts";
import { inConflict, sidesOf } from "../../util/conflict.ts";
import { attempt } from "../../util/errors.ts";
import { endOf, valueOf } from "../json/document.ts";
import { readExactly } from "../read.ts";
import type { HostRecord } from "../record.ts";
import { unambiguous } from "./open.ts";
import { repeatedKeys } from "./problems.ts";
import { configFileOf, withText, type Config } from "./read.ts";
import { clear } from "./revert.ts";

/**
 * A host's config, and the text that it has on disk. If a merge has left a conflict in Wazir's entries alone, the
 * config is our side of it. Any other conflict is the user's to settle.
 */
export function openMerged(
  root: string,
  host: Host,
  record: HostRecord = {},
): { config: Config; before?: string } {
  const before = readExactly(root, host.config.path);
  if (before !== undefined && inConflict(before)) {
    const sides =
      attempt(() => sidesOf(before).map((side) => withText(configFileOf(root, host), side))) ?? [];
    const usersOwn = sides.map((side) => canonical(valueOf(clear(side, record).cleared.document.root)));
    if (sides[0] && usersOwn[0] === usersOwn[1]) return { config: sides[0], before };
  }
  return { config: unambiguous(withoutRepeats(withText(configFileOf(root, host), before))), before };
}

/** Git may keep an event twice that both sides added. Its second list can go if all of that is Wazir's. */
function withoutRepeats(config: Config): Config {
  const { text, root } = config.document;
  for (const list of repeatedKeys(root)) {
    const inside = config.handlers.filter(({ offset }) => offset > list.offset && offset < endOf(list));
    const head = text.slice(0, list.offset).trimEnd();
    if (inside.length > 0 && inside.every(({ callsDispatcher }) => callsDispatcher) && head.endsWith(",")) {
      return withoutRepeats(withText(config, head.slice(0, -1) + text.slice(endOf(list))));
    }
  }
  return config;
}
