/** A property test's settings: seeded and quick, unless WAZIR_SEED and WAZIR_RUNS ask for a long run. */
export const runs = (quick: number, seed = 1) => ({
  seed: Number(process.env.WAZIR_SEED ?? seed),
  numRuns: Number(process.env.WAZIR_RUNS ?? quick),
});
