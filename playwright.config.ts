import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
  },
});
