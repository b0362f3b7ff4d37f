import { test as base, expect } from "@playwright/test";
import { serve } from "../support/cli.ts";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/**
 * Runs in the page. The page ignores taps that come faster than a person's, so each click is dated a second later than
 * the last, which spares the tests the wait. A test of timing sets `window.hurried`, and gets the real dates.
 */
function dateClicksApart() {
  let waited = 0;
  const postdate = (event) => {
    if (window.hurried) return;
    Object.defineProperty(event, "timeStamp", { value: performance.now() + (waited += 1000) });
    if (event.sourceCapabilities?.firesTouchEvents) Object.defineProperty(event, "detail", { value: 1 });
  };
  for (const type of ["mousedown", "click"]) addEventListener(type, postdate, true);
}

/** Each worker gets a real server, and a test fails if its page throws. */
export const test = base.extend({
  browser: [
    async ({ browser }, provide) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(dateClicksApart);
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
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
