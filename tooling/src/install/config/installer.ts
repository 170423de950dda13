import { configFiles } from "../../compiler/config.ts";
import type { Package } from "../../compiler/package.ts";
import { UserError } from "../../model/diagnostic.ts";
import type { Host } from "../../model/host.ts";
import type { Manifest } from "../../model/manifest.ts";
import { attempt } from "../../util/errors.ts";
import type { HostChange, Installer } from "../installer.ts";
import { canonical, membersOf, nodeAt } from "../json/document.ts";
import { makePatch } from "../json/patch.ts";
import type { HostRecord, Original } from "../record.ts";
import { eventsOf, type FoundHandler } from "./handlers.ts";
import { merge } from "./merge.ts";
import { notesOn } from "./notes.ts";
import { isOurs } from "./ownership.ts";
import { ambiguities, voidingProblems } from "./problems.ts";
import { readConfig, readExactly, withText, type Config } from "./read.ts";
import { revert, unmerge } from "./revert.ts";

const unique = (items: string[]): string[] => [...new Set(items)];
const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

/** The identities of the handlers that the manifest has taken over from this host. */
function importedFrom({ name }: Host, { hooks }: Manifest): string[] {
  return hooks.flatMap(({ importedFrom = "" }) => {
    const [host, identity] = importedFrom.split(":");
    return host === name && identity ? identity : [];
  });
}

function emptyContainers({ document, adoption }: Config): string[][] {
  const sets = membersOf(document.root).filter(([name]) => name === (adoption.section ?? name));
  const paths = [...sets.map(([name]) => [name]), ...eventsOf(document, adoption).map(({ list }) => list)];
  return paths.filter((path) => nodeAt(document, path)?.children?.length === 0);
}

function originalOf({ identity, list, item, group, entry }: FoundHandler): Original {
  return { identity, list, index: item[2] as number | undefined, group: group?.keys, entry };
}

function changeOf(root: string, before: Config, after: Config): Pick<HostChange, "edits" | "notes"> {
  const edits =
    after.text === before.text ? [] : [{ path: before.file, before: before.text, after: after.text }];
  return { edits, notes: notesOn(root, before, after) };
}

/** Merges a package's entries into a config, and says how to take them out again. */
export function installInto(
  config: Config,
  { host, entries }: Pick<Package, "host" | "entries">,
  imported: string[],
  last: HostRecord | undefined,
): { merged: Config; record: HostRecord } {
  const wanted = withText(config, configFiles(host.config, entries)[0]?.text).handlers;
  const natives = unique(wanted.flatMap((handler) => (handler.callsDispatcher ? [] : handler.identity)));
  // A package that was copied in has no record, and its native entries are Wazir's all the same.
  const wasCopied = config.handlers.some((handler) => handler.callsDispatcher);
  const known = last ?? {
    natives: wasCopied ? natives.filter((identity) => !imported.includes(identity)) : [],
  };

  const pristine = revert(config, known);
  const taken = new Set([...imported, ...natives]);
  const owned = config.handlers.filter(
    (handler) => isOurs(handler, known.natives) || taken.has(handler.identity),
  );
  const kept = emptyContainers(pristine);
  const merged = merge(config, owned, wanted, kept);
  if (last && merged === config && canonical(last.natives ?? []) === canonical(natives))
    return { merged, record: last };

  for (const { identity } of known.originals ?? []) taken.add(identity);
  const record: HostRecord = {
    existed: pristine.text !== undefined || undefined,
    kept: some(kept),
    natives: some(natives),
    originals: some(pristine.handlers.filter(({ identity }) => taken.has(identity)).map(originalOf)),
  };
  if (pristine.text !== undefined)
    record.restore = makePatch(unmerge(merged, record).text ?? "", pristine.text);
  return { merged, record };
}

function openConfig(root: string, host: Host): Config {
  const config = readConfig(root, host);
  const problems = ambiguities(config);
  if (problems.length > 0) throw new UserError(`${config.file} is ambiguous`, problems);
  return config;
}

/** For a host that keeps its hooks in a JSON file. */
export const configInstaller: Installer = {
  install({ root, manifest }, built, last) {
    const config = openConfig(root, built.host);
    const { merged, record } = installInto(config, built, importedFrom(built.host, manifest), last);
    const remaining = voidingProblems(merged);
    if (remaining.length > 0) {
      // Told at their places in the file as it is now.
      const messages = new Set(remaining.map(({ message }) => message));
      const problems = voidingProblems(config).filter(({ message }) => messages.has(message));
      throw new UserError(`${config.file} would be ignored`, some(problems) ?? remaining);
    }
    const natives = some(unique([...(last?.natives ?? []), ...(record.natives ?? [])]));
    return { ...changeOf(root, config, merged), record, interim: { ...record, natives } };
  },

  uninstall(root, host, record) {
    const config = openConfig(root, host);
    return changeOf(root, config, revert(config, record));
  },

  isPresent(root, host) {
    const text = attempt(() => readExactly(root, host.config.path));
    if (!text?.includes("hook.cjs")) return false;
    return attempt(() => readConfig(root, host).handlers.some((handler) => handler.callsDispatcher)) ?? true;
  },
};
