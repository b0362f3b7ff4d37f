import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vitest",
  test: { include: ["tests/**/*.test.ts"], maxWorkers: 2, testTimeout: 180_000, hookTimeout: 180_000 },
});
