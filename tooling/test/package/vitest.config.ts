import { defineConfig } from "vitest/config";

// These tests install from the registry, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["tooling/test/package/*.slow.ts"], testTimeout: 300_000, hookTimeout: 300_000 },
});
