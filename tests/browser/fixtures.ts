import { test as base, expect } from "@playwright/test";
import { serve } from "../support/cli.ts";
import { markAsDriven } from "../support/table-taps.ts";
import { fixRandomness } from "./local-page.ts";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** The workers that judge moves and forecast rules would keep a core busy beside most tests. */
const SIMULATING_WORKERS = /(practice|forecast)\.worker/;

/** Runs in the page. Workers of these names never answer, unless the test has asked for them with `setSimulations`. */
export function idleWorkers(names) {
  const idle = () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  window.Worker = new Proxy(Worker, {
    construct: (RealWorker, [url, options]) =>
      window.simulates || !names.test(url) ? new RealWorker(url, options) : idle(),
  });
}

/** It holds for the workers that the page starts from now on, also after a reload. */
export async function setSimulations(page, on) {
  const set = (on) => void (window.simulates = on);
  await page.addInitScript(set, on);
  await page.evaluate(set, on);
}

/** Each worker gets a real server, and a test fails if its page throws. That page's local deals come from a seed. */
export const test = base.extend({
  browser: [
    async ({ browser }, provide) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(`(${markAsDriven})(); (${idleWorkers})(${SIMULATING_WORKERS});`);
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
