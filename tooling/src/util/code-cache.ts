import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { Script } from "node:vm";
import { attempt } from "./errors.ts";
import { wazirHome } from "./home.ts";
import { writePrivateFile } from "./private-files.ts";

export type Require = (name: string) => unknown;

/** Loads CommonJS bundles through V8's code cache. A missing, stale or broken cache costs only time. */
export interface CachedLoader {
  load(file: string, require: Require): unknown;
  /** Call it last: a cache holds the functions that have run so far. It is saved anew for each new `route`. */
  save(route: string): void;
}

const MAX_CACHE_FILES = 400;
/** Now and then a cache is saved anew, to take in functions that earlier runs did not reach. */
const REFRESH_CHANCE = 0.01;
const OPENING = "(function (module, exports, require, __filename, __dirname) {";
const CLOSING = "\n})";

/** Each `purpose`, which must suit a file's name, has caches of its own that hold only the functions it uses. */
export function cachedLoader(purpose: string): CachedLoader {
  const folder = attempt(() => `${wazirHome()}${sep}cache`);
  const scripts: [cacheFile: string, script: Script][] = [];
  let stale = Math.random() < REFRESH_CHANCE;
  return {
    load(file, require) {
      // V8 compares only the source's length, so the cache's name must change with the file.
      const { ino, size, ctimeMs } = statSync(file);
      const cacheFile = `${folder}${sep}${basename(file)}-${purpose}-${ino}-${size}-${ctimeMs}-${process.version}`;
      const source = readWrapped(file);
      const cachedData = folder ? attempt(() => readCache(cacheFile)) : undefined;
      const script = new Script(source, { filename: file, cachedData });
      if (folder) scripts.push([cacheFile, script]);
      stale ||= !cachedData || script.cachedDataRejected === true;
      return evaluate(script, file, require);
    },
    save(route) {
      const [first] = scripts;
      const taken = `${first?.[0]}-${scripts.length}-${route}`;
      if (!first || (!stale && existsSync(taken))) return;
      attempt(() => {
        writePrivateFile(taken, "");
        for (const [cacheFile, script] of scripts) writeCache(cacheFile, script);
        prune(dirname(taken));
      });
    },
  };
}

/** Loads a CommonJS bundle from its text. */
export function loadSource(source: string, file: string, require: Require): unknown {
  return evaluate(new Script(OPENING + source + CLOSING, { filename: file }), file, require);
}

function evaluate(script: Script, file: string, require: Require): unknown {
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, require, file, dirname(file));
  return module.exports;
}

// Touching fresh memory is most of what a read costs, so all reads go through this one buffer.
let bytes = Buffer.allocUnsafeSlow(1 << 20);

/** Reads a file into `bytes` from `start`, leaving room after it, and returns where it ends. */
function readInto(file: string, start: number): number {
  const fd = openSync(file, "r");
  try {
    for (let end = start; ; bytes = Buffer.concat([bytes], bytes.length * 2)) {
      const room = bytes.length - end - CLOSING.length;
      const count = readSync(fd, bytes, end, room, null);
      end += count;
      if (count < room) return end;
    }
  } finally {
    closeSync(fd);
  }
}

function readWrapped(file: string): string {
  const end = readInto(file, bytes.write(OPENING));
  return bytes.toString("utf8", 0, end + bytes.write(CLOSING, end));
}

// V8 trusts a cache blindly and crashes on a damaged one. Comparing two copies is far quicker than a checksum.
function readCache(cacheFile: string): Buffer | undefined {
  const end = readInto(cacheFile, 0);
  const half = end >> 1;
  return half > 0 && bytes.compare(bytes, 0, half, half, end) === 0 ? bytes.subarray(0, half) : undefined;
}

function writeCache(cacheFile: string, script: Script): void {
  const data = script.createCachedData();
  writePrivateFile(cacheFile, Buffer.concat([data, data]));
}

function prune(folder: string): void {
  const caches = readdirSync(folder).filter((name) => name.includes(".cjs-"));
  if (caches.length <= MAX_CACHE_FILES) return;
  for (const name of caches) rmSync(`${folder}${sep}${name}`, { force: true });
}
