import { messageOf, UserError } from "../model/diagnostic.ts";
import { isObject, type JsonObject } from "../model/json.ts";

/** A JSON file that Wazir writes, and that every later release must be able to read. */
export interface StoredFormat<T> {
  version: number;
  /** Throws the cause if the data is not in this form. */
  read(data: JsonObject): T;
  /** What the user can do about a damaged file. */
  remedy: string;
}

/** A file whose text cannot be loaded counts as damaged too. */
export function parseStored<T>(file: string, load: () => string, format: StoredFormat<T>): T {
  try {
    const data: unknown = JSON.parse(load());
    if (!isObject(data) || typeof data.version !== "number") throw new Error("it has no version");
    if (data.version <= format.version) return format.read(data);
  } catch (error) {
    throw new UserError(`${file} is damaged: ${messageOf(error)}\n${format.remedy}`);
  }
  throw new UserError(`${file} was written by a newer Wazir; upgrade this one`);
}
