import { optionValidators } from "../../generated/option-validators.js";
import { standardHooks } from "../../generated/standard-hooks.ts";
import { isObject, type JsonObject } from "../../model/json.ts";
import { durationMs } from "../duration.ts";
import { checkSchema } from "../schema.ts";
import type { Spot } from "../source.ts";

/** A standard hook's options: checked, with their defaults, and with durations as milliseconds. */
export function resolveOptions(name: string, given: JsonObject, spot: Spot): JsonObject {
  // The validator writes the defaults into the value, which a YAML alias may share with another hook.
  const options: unknown = JSON.parse(JSON.stringify(given));
  const validate = optionValidators[name];
  const checked = validate && checkSchema(validate, options, spot);
  return convertDurations(checked?.value ?? {}, { properties: standardHooks[name]?.options }) as JsonObject;
}

function convertDurations(value: unknown, schema: unknown): unknown {
  if (!isObject(schema)) return value;
  if (Array.isArray(value)) return value.map((item) => convertDurations(item, schema.items));
  if (!isObject(value)) return schema.format === "duration" ? durationMs(value as string | number) : value;
  const properties = isObject(schema.properties) ? schema.properties : {};
  const entries = Object.entries(value).map(([key, item]) => [
    key,
    convertDurations(item, properties[key] ?? schema.additionalProperties),
  ]);
  return Object.fromEntries(entries);
}

/** A standard hook's options where the manifest gives none. */
export function defaultOptions(name: string): JsonObject {
  const options = {};
  optionValidators[name]?.(options);
  return convertDurations(options, { properties: standardHooks[name]?.options }) as JsonObject;
}
