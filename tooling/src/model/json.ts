export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Nothing where the path leads through anything but objects. */
export function valueAt(data: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (isObject(value) ? value[key] : undefined), data);
}
