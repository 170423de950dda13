import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Store } from "../model/state.ts";
import { codeOf } from "../util/errors.ts";
import { fingerprint } from "../util/fingerprint.ts";
import { inFolder, OWNER_ONLY } from "../util/private-files.ts";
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
    if (existsSync(file)) return false;
    try {
      inFolder(file, () => writeFileSync(file, "true\n", { flag: "wx", mode: OWNER_ONLY }));
      return true;
    } catch (error) {
      if (codeOf(error) === "EEXIST") return false;
      throw error;
    }
  }

  return { get, set, update, once };
}
