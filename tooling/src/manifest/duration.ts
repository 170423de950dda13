const UNITS_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** Milliseconds, or NaN if it is no duration. A bare number is seconds. */
export function durationMs(duration: string | number): number {
  if (typeof duration === "number") return Math.round(duration * 1000);
  const [, amount, unit = "s"] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)?$/.exec(duration) ?? [];
  return Math.round(Number(amount) * (UNITS_MS[unit] ?? NaN));
}
