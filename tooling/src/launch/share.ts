import { appendFileSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../util/errors.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { wazirHome } from "../util/home.ts";
import { inFolder, OWNER_ONLY } from "../util/private-files.ts";
import type { InstalledLayer } from "./layers.ts";

const MAX_BYTES = 16_384;
const EARLIER = ".earlier";

/** There is one person, though their folder may be spelled in two ways. */
const nameOf = ({ site, root, packageDir }: InstalledLayer): string =>
  site === "user" ? site : fingerprint(site === "project" ? root : packageDir);

const listOf = (id: string): string => join(wazirHome(), "calls", id.slice(-1));

/** Whether this package's own entry has begun on the call. */
export function hasClaimed(call: string, layer: InstalledLayer): boolean {
  const id = fingerprint(call);
  const isIn = (file: string): boolean | undefined =>
    attempt(() => readFileSync(file, "utf8").includes(`${id} ${nameOf(layer)}:`));
  return [listOf(id), listOf(id) + EARLIER].some(isIn);
}

/**
 * Those of the `asked` layers that another entry has taken on for the same call. No entry can know which others the host
 * has loaded and trusts, so each appends what it can judge to a list, and leaves what earlier lines name.
 * The first entry stays the first for an equal payload, so two such calls cannot each leave it to the other.
 */
export function takenByOthers(
  call: string,
  own: InstalledLayer,
  layers: InstalledLayer[],
  asked = layers,
): InstalledLayer[] {
  const id = fingerprint(call);
  const file = listOf(id);
  const start = `${id} ${nameOf(own)}:`;
  const text = attempt(() => {
    inFolder(file, () =>
      appendFileSync(file, `${start}${layers.map(nameOf).join()}\n`, { mode: OWNER_ONLY }),
    );
    return readFileSync(file, "utf8");
  });
  if (!text?.includes(start)) return [];
  if (text.length > MAX_BYTES) attempt(() => renameSync(file, file + EARLIER));

  const earlier = text
    .slice(0, text.indexOf(start))
    .split("\n")
    .filter((line) => line.startsWith(id));
  return asked.filter((layer) => earlier.some((line) => line.includes(nameOf(layer), line.indexOf(":"))));
}
