import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Store } from "../model/state.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { createPrivateFile } from "../util/private-files.ts";
import { readJson, writeJson } from "./json-files.ts";
import { withLock } from "./lock.ts";

/** A file for each key, named by its fingerprint, since a key may be any text and may hold a secret. */
export function openStore(folder: string): Store {
  const fileOf = (key: string): string => join(folder, `${fingerprint(key)}.json`);
  const get = <T>(key: string): T | undefined => readJson<T>(fileOf(key));

  function set(key: string, value: unknown): void {
    if (value === undefined) rmSync(fileOf(key), { force: true });
    else writeJson(fileOf(key), value);
  }

  function update<T>(key: string, change: (value: T | undefined) => T): T {
    return withLock(`${fileOf(key)}.lock`, () => {
      const value = change(get<T>(key));
      set(key, value);
      return value;
    });
  }

  function once(key: string): boolean {
    const file = fileOf(key);
    return !existsSync(file) && createPrivateFile(file, "true\n");
  }

  return { get, set, update, once };
}
