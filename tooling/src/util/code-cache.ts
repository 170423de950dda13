import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { attempt } from "./errors.ts";
import { fingerprint } from "./fingerprint.ts";
import { wazirHome } from "./home.ts";
import { writePrivateFile } from "./private-files.ts";

export type Require = (name: string) => unknown;

/** Loads CommonJS bundles through V8's code cache. A missing, stale or broken cache costs only time. */
export interface CachedLoader {
  load(file: string, require: Require): unknown;
  /** Call it last: a cache holds the functions that have run so far. */
  save(): void;
}

const MAX_CACHE_FILES = 400;
/** Now and then a cache is saved anew, to take in functions that its first run did not reach. */
const REFRESH_CHANCE = 0.02;

/** Each `purpose` has caches of its own, so that it loads only the functions it uses. */
export function cachedLoader(purpose: string): CachedLoader {
  const unsaved = new Map<string, Script>();
  return {
    load(file, require) {
      // V8 compares only the source's length, so the cache's name must change with the file.
      const { ino, size, ctimeMs } = statSync(file);
      const name = fingerprint([file, purpose, ino, size, ctimeMs, process.version].join());
      const cacheFile = attempt(() => join(wazirHome(), "cache", `${name}.v8`));
      const cachedData = cacheFile ? attempt(() => readCache(cacheFile)) : undefined;
      const script = compile(readFileSync(file, "utf8"), file, cachedData);
      const usable = cachedData && !script.cachedDataRejected;
      if (cacheFile && (!usable || Math.random() < REFRESH_CHANCE)) unsaved.set(cacheFile, script);
      return evaluate(script, file, require);
    },
    save() {
      for (const [cacheFile, script] of unsaved) attempt(() => writeCache(cacheFile, script));
    },
  };
}

/** Loads a CommonJS bundle that is not on disk. */
export function loadSource(source: string, file: string, require: Require): unknown {
  return evaluate(compile(source, file), file, require);
}

function compile(source: string, filename: string, cachedData?: Buffer): Script {
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${source}\n})`;
  return new Script(wrapped, { filename, cachedData });
}

function evaluate(script: Script, file: string, require: Require): unknown {
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, require, file, dirname(file));
  return module.exports;
}

// V8 trusts a cache blindly and crashes on a damaged one. Comparing two copies is far quicker than a checksum.
function readCache(cacheFile: string): Buffer | undefined {
  const both = readFileSync(cacheFile);
  const first = both.subarray(0, both.length / 2);
  return first.length > 0 && first.equals(both.subarray(first.length)) ? first : undefined;
}

function writeCache(cacheFile: string, script: Script): void {
  const data = script.createCachedData();
  writePrivateFile(cacheFile, Buffer.concat([data, data]));

  const folder = dirname(cacheFile);
  const caches = readdirSync(folder).filter((name) => name.includes(".v8"));
  if (caches.length <= MAX_CACHE_FILES) return;
  for (const name of caches) rmSync(join(folder, name), { force: true });
}
