import { at, type Spot } from "./source.ts";

export function toList<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** The items of a value that is one or a list, each with its spot. */
export function itemsOf<T>(value: T | T[] | undefined, spot: Spot): [T, Spot][] {
  return toList(value).map((item, index) => [item, Array.isArray(value) ? at(spot, index) : spot]);
}
