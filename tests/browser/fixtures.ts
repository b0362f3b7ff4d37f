import { test as base, expect } from "@playwright/test";
import { serve } from "../support/cli.ts";
import { fixRandomness } from "./local-page.ts";
import { markAsDriven } from "./table-page.ts";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** Each worker gets a real server, and a test fails if its page throws. That page's local deals come from a seed. */
export const test = base.extend({
  browser: [
    async ({ browser }, provide) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(markAsDriven);
        return context;
      };
      await provide(browser);
    },
    { scope: "worker" },
  ],
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, provide) => {
      const server = await serve();
      await provide(server);
      await server.stop("SIGKILL");
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  page: async ({ page }, provide) => {
    await fixRandomness(page, 1);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
