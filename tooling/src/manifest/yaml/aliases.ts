export interface Extent {
  bytes: number;
  entries: number;
  nesting: number;
}

const ENDLESS: Extent = { bytes: Infinity, entries: Infinity, nesting: Infinity };

/** How large a value is with its aliases written out. Each anchor is measured once, however often it is used. */
export function extentOf(value: unknown, measured = new Map<object, Extent>()): Extent {
  if (typeof value !== "object" || value === null) {
    return { bytes: String(value).length, entries: 0, nesting: 0 };
  }
  const known = measured.get(value);
  if (known) return known;

  // Met again before it is measured, a value holds itself.
  measured.set(value, ENDLESS);
  const extent = {
    bytes: Array.isArray(value) ? 0 : Object.keys(value).join("").length,
    entries: 0,
    nesting: 1,
  };
  for (const item of Object.values(value)) {
    const inner = extentOf(item, measured);
    extent.bytes += inner.bytes;
    extent.entries += inner.entries + 1;
    extent.nesting = Math.max(extent.nesting, inner.nesting + 1);
  }
  measured.set(value, extent);
  return extent;
}
