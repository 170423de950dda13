import { join } from "node:path";
import { jsonText } from "../compiler/json.ts";
import { isObject } from "../model/json.ts";
import { readText } from "../util/text.ts";
import { hashAt, inspect } from "./inspect.ts";
import { parseStored, type StoredFormat } from "./stored.ts";

/** Path to SHA-256. */
export type Hashes = Map<string, string>;

/** The record of which files in a folder are Wazir's. */
export interface Ledger {
  /** What they were made from, by path from the project root. */
  sources: Hashes;
  /** As they were written, by path from the folder. */
  files: Hashes;
  /** What a run was about to put in place. Only a run that was cut short leaves these behind. */
  pending: Hashes;
}

/** A ledger comes with a clone, so it may name no part that is empty, `.`, `..` or `.git`, and no drive. */
const NOT_OURS = /(^|\/)(\.{0,2}|\.git)(\/|$)|[\\:\0]/i;

function hashesOf(section: unknown = {}): Hashes {
  if (!isObject(section) || Object.values(section).some((hash) => typeof hash !== "string")) {
    throw new Error("a list of files is not a map of paths to hashes");
  }
  return new Map(Object.entries(section as Record<string, string>));
}

const FORMAT: StoredFormat<Ledger> = {
  version: 1,
  read(data) {
    const sources = hashesOf(data.sources);
    const files = hashesOf(data.files);
    const pending = hashesOf(data.pending);
    const escaping = [...files.keys(), ...pending.keys()].find((path) => NOT_OURS.test(path));
    if (escaping !== undefined) throw new Error(`"${escaping}" is not a path that Wazir writes`);
    return { sources, files, pending };
  },
  remedy: "Restore it from version control, or delete it along with the generated files that it listed.",
};

/** A folder's ledger, empty if it has none. A pending file counts as written if it really got there. */
export function readLedger(folder: string, name: string): Ledger {
  const file = join(folder, name);
  if (!inspect(file)) return { sources: new Map(), files: new Map(), pending: new Map() };
  const ledger = parseStored(file, () => readText(file), FORMAT);
  for (const [path, hash] of ledger.pending) {
    if (hashAt(join(folder, path)) === hash) ledger.files.set(path, hash);
  }
  return ledger;
}

export function ledgerText({ sources, files, pending }: Ledger): string {
  const section = (hashes: Hashes): object | undefined =>
    hashes.size > 0
      ? Object.fromEntries([...hashes.keys()].sort().map((path) => [path, hashes.get(path)]))
      : undefined;
  return jsonText({
    version: FORMAT.version,
    sources: section(sources),
    files: section(files),
    pending: section(pending),
  });
}
