import { jsonText } from "../compiler/json.ts";
import { messageOf, UserError } from "../model/diagnostic.ts";
import { isObject, type JsonObject } from "../model/json.ts";
import { PACKAGE_DIR } from "../model/plan.ts";
import { readExactly } from "./config/read.ts";
import type { Patch } from "./json/patch.ts";

export const RECORD_FILE = `${PACKAGE_DIR}/install.json`;
const VERSION = 1;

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
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every(isItem));
const isKeys = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isOriginal = (value: unknown): boolean =>
  isObject(value) && isKeys(value.list) && isObject(value.entry);
const isInside = (path: unknown): boolean => isText(path) && !/^\/|\.\.|[\\:]/.test(path);

function isHostRecord(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { kept, natives, originals, restore = { edits: [] }, others = {} } = value;
  if (!isObject(others) || !Object.keys(others).every(isInside) || !Object.values(others).every(isHostRecord))
    return false;
  const isPatch = isObject(restore) && Array.isArray(restore.edits) && restore.edits.every(Array.isArray);
  return isListOf(kept, isKeys) && isListOf(natives, isText) && isListOf(originals, isOriginal) && isPatch;
}

/** Empty if nothing was installed. */
export function readRecord(root: string): InstallRecord {
  const text = readExactly(root, RECORD_FILE);
  if (text === undefined) return { hosts: {} };
  const damaged = (cause: string): UserError =>
    new UserError(
      `${RECORD_FILE} is damaged: ${cause}\n` +
        "Restore it from version control. If you delete it, uninstall cannot put imported hooks back.",
    );
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (!isObject(data) || typeof data.version !== "number") throw damaged("it has no version");
  if (data.version > VERSION)
    throw new UserError(`${RECORD_FILE} was written by a newer Wazir; upgrade this one`);
  const { hosts, folders } = data;
  if (!isObject(hosts) || !Object.values(hosts).every(isHostRecord) || !isListOf(folders, isInside)) {
    throw damaged("it is not in the form that Wazir writes");
  }
  return { hosts, folders } as InstallRecord;
}

/** A record of no hosts has no file. */
export function recordText({ hosts, folders }: InstallRecord): string | undefined {
  const names = Object.keys(hosts).sort();
  if (names.length === 0) return undefined;
  const sorted = Object.fromEntries(names.map((name) => [name, hosts[name]]));
  return jsonText({ version: VERSION, hosts: sorted, folders: folders?.length ? folders : undefined });
}
