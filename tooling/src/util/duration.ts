const UNITS_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };

/** A duration as a manifest would spell it, in the largest unit that is exact. */
export function formatDuration(ms: number): string {
  const [unit, size] = Object.entries(UNITS_MS).find(([, size]) => ms > 0 && ms % size === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}
