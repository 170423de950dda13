import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../compiler/hash.ts";
import { jsonText } from "../compiler/json.ts";
import { messageOf, UserError } from "../model/diagnostic.ts";
import { isObject } from "../model/json.ts";
import { codeOf } from "../util/errors.ts";
import { readText } from "../util/text.ts";

const VERSION = 1;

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

/** What lies at a path: a plain file, or something else that is in the way. */
export type Found = { hash: string; executable: boolean } | "other";

export function inspect(path: string): Found | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return stats && "other";
    const executable = (stats.mode & 0o100) !== 0;
    const bytes = readFileSync(path);
    // A checkout that changed the line ends has changed nothing, except in a script.
    const converted = !executable && bytes.includes("\r\n");
    return { hash: sha256(converted ? bytes.toString().replaceAll("\r\n", "\n") : bytes), executable };
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

function staysInside(path: string): boolean {
  return !/(^|\/)(\.{0,2}|\.git)(\/|$)|[\\:\0]/i.test(path);
}

function hashesOf(section: unknown = {}): Hashes {
  if (!isObject(section) || Object.values(section).some((hash) => typeof hash !== "string")) {
    throw new Error("a list of files is not a map of paths to hashes");
  }
  return new Map(Object.entries(section as Record<string, string>));
}

function parse(text: string): Ledger {
  const data: unknown = JSON.parse(text);
  if (!isObject(data) || typeof data.version !== "number") throw new Error("it has no version");
  if (data.version > VERSION) throw new UserError("was written by a newer Wazir; upgrade this one");
  const ledger = {
    sources: hashesOf(data.sources),
    files: hashesOf(data.files),
    pending: hashesOf(data.pending),
  };
  const escaping = [...ledger.files.keys(), ...ledger.pending.keys()].find((path) => !staysInside(path));
  if (escaping !== undefined) throw new Error(`"${escaping}" is not a path that Wazir writes`);
  return ledger;
}

/** A folder's ledger, empty if it has none. A pending file counts as written if it really got there. */
export function readLedger(folder: string, name: string): Ledger {
  const file = join(folder, name);
  if (!inspect(file)) return { sources: new Map(), files: new Map(), pending: new Map() };
  let ledger: Ledger;
  try {
    ledger = parse(readText(file));
  } catch (error) {
    if (error instanceof UserError) throw new UserError(`${file} ${error.message}`);
    throw new UserError(
      `${file} is damaged: ${messageOf(error)}\n` +
        "Restore it from version control, or delete it along with the generated files that it listed.",
    );
  }
  for (const [path, hash] of ledger.pending) {
    const found = inspect(join(folder, path));
    if (typeof found === "object" && found.hash === hash) ledger.files.set(path, hash);
  }
  return ledger;
}

export function ledgerText({ sources, files, pending }: Ledger): string {
  const section = (hashes: Hashes): object | undefined =>
    hashes.size > 0
      ? Object.fromEntries([...hashes.keys()].sort().map((path) => [path, hashes.get(path)]))
      : undefined;
  return jsonText({
    version: VERSION,
    sources: section(sources),
    files: section(files),
    pending: section(pending),
  });
}
