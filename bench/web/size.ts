import { gzipSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { LANGUAGES } from "../../src/text/languages.ts";
import { store } from "../../tests/browser/local-page.ts";
import { TablePage } from "../../tests/browser/table-page.ts";
import { markAsDriven } from "../../tests/support/table-taps.ts";
import { printTable } from "../server/markdown.ts";
import { openPhone } from "./phone.ts";

const MOST_KB = 110;

/** Runs in the page. Lists the scripts that have been asked for by the frame that shows the first card. */
function watchFirstCard(): void {
  let shownAt: number;
  const look = (): unknown =>
    document.querySelector(".hand-card") ? (shownAt = performance.now()) : requestAnimationFrame(look);
  look();
  const scriptsBefore = (): string[] =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime <= shownAt && name.endsWith(".js") ? name : []));
  Object.assign(window, { scriptsBefore });
}

/** In kB, every script of a first visit until the expert has moved: before the first card, after it, and in the worker. */
async function weigh(browser: Browser, site: string, locale: string): Promise<number[]> {
  const { page } = await openPhone(browser, { locale });
  const urls = new Set<string>();
  page.context().on("request", (request) => request.url().endsWith(".js") && urls.add(request.url()));
  await page.addInitScript(markAsDriven);
  await page.addInitScript(watchFirstCard);
  await store(page, { preferences: { paceMs: 0 }, setup: { bots: 1, level: "expert" } });
  // Whatever the first screen fetches while a person looks at it counts too.
  await page.goto(site, { waitUntil: "networkidle" });
  await page.locator(".home-play button").click();
  const table = new TablePage(page);
  while (page.workers().length === 0 && (await table.waitForTurn())) await table.playTurn();
  await table.waitForTurn();
  const first = await page.evaluate<string[]>("scriptsBefore()");
  await page.close();

  const later = [...urls].filter((url) => !first.includes(url));
  const worker = later.filter((url) => url.includes(".worker"));
  if (first.length === 0 || worker.length === 0) throw new Error("The page's scripts were not seen.");
  async function total(some: string[]): Promise<number> {
    const files = await Promise.all(some.map(async (url) => (await fetch(url)).arrayBuffer()));
    return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1000;
  }
  const rest = later.filter((url) => !worker.includes(url));
  return Promise.all([first, rest, worker].map(total));
}

/** Prints the JavaScript that comes before the first card, and gives the limits that it passes. */
export async function reportSize(browser: Browser, site: string): Promise<string[]> {
  const rows = [["JavaScript with gzip", "before the first card", "straight after it", "workers"]];
  const misses = [];
  for (const language of LANGUAGES) {
    const sizes = await weigh(browser, site, language);
    rows.push([language, ...sizes.map((size) => `${size.toFixed(1)} kB`)]);
    if (sizes[0] > MOST_KB) misses.push(`${language}: over ${MOST_KB} kB before the first card`);
  }
  printTable(rows);
  return misses;
}
