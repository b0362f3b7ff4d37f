import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // Online tables deal at random. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
  },
});
