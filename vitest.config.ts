import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const sdk = (file: string): string => fileURLToPath(new URL(`tooling/src/sdk/${file}`, import.meta.url));

export default defineConfig({
  resolve: { alias: { "wazir-hooks/testing": sdk("testing.ts"), "wazir-hooks": sdk("index.ts") } },
  test: {
    include: ["tooling/test/**/*.test.ts", "hooks/**/*.test.ts"],
    testTimeout: 60_000,
    maxWorkers: "150%",
  },
});
