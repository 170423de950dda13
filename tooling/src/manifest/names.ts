import { cite, error, placeOf, quote, type Spot } from "./source.ts";

/** Returns a function that takes a name, or reports that it is taken. Names become files, so case does not count. */
export function nameRegister(noun: string, hint: string): (name: string, spot: Spot) => boolean {
  const taken = new Map<string, { name: string; spot: Spot }>();
  return (name, spot) => {
    const first = taken.get(name.toLowerCase());
    if (!first) {
      taken.set(name.toLowerCase(), { name, spot });
      return true;
    }
    const place = cite(placeOf(first.spot));
    const message =
      first.name === name
        ? `duplicate ${noun} ${quote(name)}; the first is at ${place}`
        : `${noun} ${quote(name)} differs only in letter case from ${quote(first.name)} at ${place}`;
    error(spot, "duplicate-id", message, hint);
    return false;
  };
}
