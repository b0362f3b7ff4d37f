// The slow phone that every measurement runs on.
import type { Browser, BrowserContextOptions, CDPSession, Page } from "@playwright/test";
import { fixRandomness } from "../../tests/browser/local-page.ts";

export const SLOWDOWN = 4;
export const SCREEN = { width: 360, height: 640 };

export interface Phone {
  readonly page: Page;
  readonly devtools: CDPSession;
  readonly slowDown: (rate: number) => Promise<unknown>;
}

/** With an empty cache and storage. Its local deals come from a seed. */
export async function openPhone(browser: Browser, options: BrowserContextOptions = {}): Promise<Phone> {
  const usual = { locale: "en", viewport: SCREEN, isMobile: true, hasTouch: true, serviceWorkers: "block" } as const;
  const page = await browser.newPage({ ...usual, ...options });
  // tsx names functions with this helper, also those that are sent to the page.
  await page.addInitScript("globalThis.__name = (named) => named");
  await fixRandomness(page, 1);
  const devtools = await page.context().newCDPSession(page);
  return { page, devtools, slowDown: (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate }) };
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}
