import { jsonText } from "../compiler/json.ts";
import { allHosts } from "../hosts/index.ts";
import { canonical } from "../manifest/canonical.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { PACKAGE_DIR } from "../model/plan.ts";
import { parseStored, type StoredFormat } from "../project/stored.ts";
import { sidesOf } from "../util/conflict.ts";
import type { Patch } from "./json/patch.ts";
import { readExactly } from "./read.ts";

export const RECORD_FILE = `${PACKAGE_DIR}/install.json`;

/** A user's handler whose place a hook of the manifest has taken. */
export interface Original {
  identity: string;
  list: string[];
  /** Its group's or its own place in that list. Absent: it stood where the list should be. */
  index?: number;
  /** The other keys of its group. */
  group?: JsonObject;
  entry: JsonObject;
}

/** What uninstalling one host needs to know. It is committed, so it holds none of the user's other settings. */
export interface HostRecord {
  /** Of a personal install: the config, absolute. */
  file?: string;
  /** Of a personal install: the topmost of the folders that were made for the config. */
  madeFolder?: string;
  /** At the top of a repository: its entries also call for the hooks of installs below it. */
  servesNested?: boolean;
  /** The config was there before. */
  existed?: boolean;
  /** The lists and objects that were there before, and stay though they are empty. */
  kept?: string[][];
  /** The identities of the `native` entries. */
  natives?: string[];
  originals?: Original[];
  /** From the config with the entries taken out to its former bytes, where those differ. */
  restore?: Patch;
  /** The same for each other config that gave up originals, by its path. */
  others?: Record<string, HostRecord>;
}

export interface InstallRecord {
  hosts: Record<string, HostRecord>;
  /** The folders that were there before, empty. */
  folders?: string[];
}

const isText = (value: unknown): value is string => typeof value === "string";
const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

/** Every list of a record may be absent. */
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every(isItem));

const isOriginal = (value: unknown): boolean =>
  isObject(value) && isTextList(value.list) && isObject(value.entry);

const isPatch = (value: unknown): boolean =>
  isObject(value) && Array.isArray(value.edits) && value.edits.every(Array.isArray);

/** A record comes with a clone, so it must not lead an uninstall out of the project. */
const staysInside = (path: unknown): boolean => isText(path) && !/^\/|\.\.|[\\:]/.test(path);

const areHostRecords = (value: unknown): value is JsonObject =>
  isObject(value) && Object.values(value).every(isHostRecord);

function isHostRecord(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { file = "", madeFolder = "", kept, natives, originals, restore, others = {} } = value;
  return (
    isText(file) &&
    isText(madeFolder) &&
    isListOf(kept, isTextList) &&
    isListOf(natives, isText) &&
    isListOf(originals, isOriginal) &&
    (restore === undefined || isPatch(restore)) &&
    areHostRecords(others) &&
    Object.keys(others).every(staysInside)
  );
}

const FORMAT: StoredFormat<InstallRecord> = {
  // 2 also has `null` for a host, and keeps version 0.1 from writing over a later package.
  version: 2,
  read({ hosts: all, folders }) {
    const hosts =
      isObject(all) && Object.fromEntries(Object.entries(all).filter(([, host]) => host !== null));
    if (areHostRecords(hosts) && isListOf(folders, staysInside)) return { hosts, folders } as InstallRecord;
    throw new Error("it is not in the form that Wazir writes");
  },
  remedy: "Restore it from version control. If you delete it, uninstall cannot put imported hooks back.",
};

/** Both sides of a merge count: uninstall must know every original and every native entry. */
function joined(ours: HostRecord = {}, theirs: HostRecord = {}): HostRecord {
  const both = <T>(a: T[] = [], b: T[] = []): T[] | undefined => {
    const items = [...a, ...b.filter((item) => !a.some((other) => canonical(other) === canonical(item)))];
    return items.length > 0 ? items : undefined;
  };
  return {
    ...theirs,
    ...ours,
    natives: both(ours.natives, theirs.natives),
    originals: both(ours.originals, theirs.originals),
  };
}

/** Empty if nothing was installed. */
export function readRecord(root: string): InstallRecord {
  const text = readExactly(root, RECORD_FILE);
  if (text === undefined) return { hosts: {} };
  const sides = sidesOf(text).map((side) => parseStored(RECORD_FILE, () => JSON.parse(side.trim()), FORMAT));
  return sides.reduce((ours, theirs) => {
    const names = Object.keys({ ...ours.hosts, ...theirs.hosts });
    const hosts = names.map((name) => [name, joined(ours.hosts[name], theirs.hosts[name])]);
    return { hosts: Object.fromEntries(hosts), folders: ours.folders ?? theirs.folders };
  });
}

/** A record of no hosts has no file. Every host has its place between blank lines, so that two branches can each add one. */
export function recordText({ hosts, folders }: InstallRecord): string | undefined {
  if (Object.keys(hosts).length === 0) return undefined;
  const names = [...allHosts.map(({ name }) => name), ...Object.keys(hosts)].sort();
  const all = Object.fromEntries(names.map((name) => [name, hosts[name] ?? null]));
  const text = jsonText({
    version: FORMAT.version,
    hosts: all,
    folders: folders?.length ? folders : undefined,
  });
  return text.replace(/,\n(?= {4}")/g, ",\n\n");
}
