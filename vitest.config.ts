import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vitest",
  // Many tests wait for another process, so two workers would leave one of two cores idle.
  test: { include: ["tests/**/*.test.ts"], maxWorkers: 3, testTimeout: 180_000, hookTimeout: 180_000 },
});
