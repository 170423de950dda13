import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "../compiler/hash.ts";
import { UserError } from "../model/diagnostic.ts";
import { isObject } from "../model/json.ts";
import { attempt } from "../util/errors.ts";
import { writePrivateFile } from "../util/private-files.ts";
import { isLocked, inspect, type Ownership } from "./ownership.ts";

const VERSION = 1;

/** What each path was before. `made`: a folder that was not there. */
export type Originals = Map<string, Ownership & { made?: boolean }>;

/** Outside the project and the user's home, since root acts on what it says. */
function recordFile(): string {
  const folder = process.env.WAZIR_PROTECT_DIR || "/var/lib/wazir";
  // With the inode, so that it does not speak for another project that comes to lie at this path.
  const name = sha256(`${process.cwd()}\0${fs.statSync(".", { bigint: true }).ino}`).slice(0, 32);
  return join(folder, `protect-${name}.json`);
}

function requireRootOnly(file: string): void {
  for (const path of [dirname(file), file]) {
    const found = inspect(path);
    if (!found || (isLocked(found, "closed") && found.kind !== "link" && !found.hardLinked)) continue;
    throw new UserError(`${path} is not root's alone, so its record of owners cannot be believed`);
  }
}

const isOriginal = (value: unknown): boolean =>
  isObject(value) && [value.uid, value.gid, value.mode].every(Number.isInteger);
const isInside = (path: string): boolean => path.split("/").every((part) => part !== "" && part !== "..");

/** Empty if the project is not protected. */
export function readOriginals(): Originals {
  const file = recordFile();
  requireRootOnly(file);
  if (!fs.existsSync(file)) return new Map();
  const data = attempt((): unknown => JSON.parse(fs.readFileSync(file, "utf8")));
  if (isObject(data) && Number(data.version) > VERSION) {
    throw new UserError(`${file} was written by a newer Wazir; upgrade this one`);
  }
  const paths = isObject(data) && isObject(data.paths) ? Object.entries(data.paths) : undefined;
  if (!paths?.every(([path, original]) => isInside(path) && isOriginal(original))) {
    throw new UserError(`${file} is damaged. Delete it, and give the files back with chown.`);
  }
  return new Map(paths) as Originals;
}

/** A record of no paths has no file. */
export function saveOriginals(originals: Originals): void {
  const file = recordFile();
  if (originals.size === 0) return fs.rmSync(file, { force: true });
  // Anyone may read it, for `status`, whatever root's umask is.
  if (fs.mkdirSync(dirname(file), { recursive: true, mode: 0o755 })) fs.chmodSync(dirname(file), 0o755);
  requireRootOnly(file);
  const record = { version: VERSION, project: process.cwd(), paths: Object.fromEntries(originals) };
  writePrivateFile(file, `${JSON.stringify(record, null, 2)}\n`);
  fs.chmodSync(file, 0o644);
}
