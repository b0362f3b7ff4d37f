// How light the web game is: the JavaScript that comes before the first card, and how soon a tap shows on a slow
// phone. Run `npm run build`, then `npm run bench:web`. It exits with 1 if a limit is passed.
import { loadavg } from "node:os";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { LANGUAGES } from "../src/text/languages.ts";
import { fixRandomness, store } from "../tests/browser/local-page.ts";
import { TablePage } from "../tests/browser/table-page.ts";
import { serve } from "../tests/support/cli.ts";

const MOST_KB = 200;
const MOST_MS = 100;
const SLOWDOWN = 4;
const TAPS = 40;
/** The browser reports no tap that showed sooner than this. */
const SHORTEST_MS = 16;

const server = await serve();
const browser = await chromium.launch(launchOptions());

async function openPhone(locale = "en"): Promise<Page> {
  const page = await browser.newPage({ locale, viewport: { width: 360, height: 640 }, serviceWorkers: "block" });
  // tsx names functions with this helper, also those that are sent to the page.
  await page.addInitScript("globalThis.__name = (named) => named");
  await fixRandomness(page, 1);
  return page;
}

/** In kB, every script of a first visit until the expert has moved. Its worker, which no card waits for, is apart. */
async function weigh(language: string): Promise<{ gzip: number; brotli: number; worker: number }> {
  const page = await openPhone(language);
  const urls = new Set<string>();
  page.context().on("request", (request) => request.url().endsWith(".js") && urls.add(request.url()));
  await store(page, { preferences: { paceMs: 0 }, setup: { bots: 1, level: "expert" } });
  await page.goto(server.url);
  await page.locator(".home-play button").click();
  const table = new TablePage(page);
  const isWorker = (url: string): boolean => url.includes(".worker");
  await table.waitForTurn();
  if ([...urls].some(isWorker)) throw new Error("The worker was fetched before the first card, so it must be counted.");
  while (page.workers().length === 0 && (await table.waitForTurn())) await table.playTurn();
  await table.waitForTurn();
  await page.close();

  const scripts = await Promise.all(
    [...urls].map(async (url) => ({ url, bytes: await (await fetch(url)).arrayBuffer() })),
  );
  const total = (some: typeof scripts, compress: (bytes: ArrayBuffer) => Buffer): number =>
    some.reduce((sum, { bytes }) => sum + compress(bytes).length, 0) / 1000;
  const workers = scripts.filter(({ url }) => isWorker(url));
  const first = scripts.filter(({ url }) => !isWorker(url));
  if (workers.length === 0) throw new Error("The expert's worker was not fetched.");
  return {
    gzip: total(first, gzipSync),
    brotli: total(first, brotliCompressSync),
    worker: total(workers, gzipSync),
  };
}

interface Tap {
  readonly at: number;
  ms: number;
  /** The worker was searching when the tap came. */
  thinking?: boolean;
}

/** Runs in the page. The browser's Event Timing gives the time from each tap to the frame that follows it. */
function watchTaps(shortest: number): void {
  const taps: Tap[] = [];
  const searches: { from: number; to: number }[] = [];
  addEventListener("pointerup", (event) => taps.push({ at: event.timeStamp, ms: shortest }), true);
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const tap = name === "click" && taps.find(({ at }) => Math.abs(at - startTime) < 1);
      if (tap) tap.ms = duration;
    }
  }).observe({ type: "event", durationThreshold: shortest } as PerformanceObserverInit);

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    const search = { from: performance.now(), to: Infinity };
    searches.push(search);
    this.addEventListener("message", () => (search.to = performance.now()), { once: true });
    Reflect.apply(postMessage, this, message);
  };
  const read = (): Tap[] =>
    taps.map((tap) => ({ ...tap, thinking: searches.some(({ from, to }) => from < tap.at && tap.at < to) }));
  Object.assign(window, { readTaps: read });
}

async function timeTaps(page: Page, tap: () => Promise<void>): Promise<Tap[]> {
  const read = (): Promise<Tap[]> => page.evaluate("readTaps()");
  await page.evaluate(watchTaps, SHORTEST_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (let count = 0; count < TAPS; count = (await read()).length) {
    process.stderr.write(`${count} of ${TAPS} taps \r`);
    await tap();
  }
  await page.waitForTimeout(1000);
  const taps = await read();
  await page.close();
  return taps;
}

/** The floor on this machine: a button that only changes its own text. */
async function bareTaps(): Promise<Tap[]> {
  const page = await openPhone();
  await page.goto("data:text/html,<button onclick='this.textContent++'>0</button>");
  return timeTaps(page, () => page.getByRole("button").click({ delay: 50 }));
}

async function openGame(): Promise<TablePage> {
  const page = await openPhone();
  await store(page, { preferences: { paceMs: 200 }, setup: { bots: 2, level: "expert", firstTo: 99 } });
  await page.goto(server.url);
  await page.locator(".home-play button").click();
  return new TablePage(page);
}

/** Cards, the main button and Next round, against two experts at the "Fast" pace. */
async function moveTaps(): Promise<Tap[]> {
  const table = await openGame();
  return timeTaps(table.page, async () => {
    const mine = await table.waitForTurn();
    // A person needs a moment to see that it is their turn.
    await table.page.waitForTimeout(500);
    await (mine ? table.playTurn() : table.next.click());
  });
}

/** Asks for the expert's hint, and sorts the hand while it searches. */
async function thinkingTaps(): Promise<Tap[]> {
  const table = await openGame();
  const { page } = table;
  const taps = await timeTaps(page, async () => {
    if (!(await table.waitForTurn())) return table.next.click();
    await page.waitForTimeout(500);
    const sort = await page.getByRole("button", { name: /^Sort/ }).boundingBox();
    await page.keyboard.press("h");
    if (sort) await page.mouse.click(sort.x + 20, sort.y + 20);
    await page.waitForTimeout(500);
    return table.playTurn();
  });
  return taps.filter(({ thinking }) => thinking);
}

function summarise(taps: readonly Tap[]): { taps: number; median: number; p95: number; slowest: number } {
  const times = taps.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? NaN;
  return { taps: times.length, median: at(0.5), p95: at(0.95), slowest: at(1) };
}

try {
  const sizes: Record<string, Awaited<ReturnType<typeof weigh>>> = {};
  for (const language of LANGUAGES) sizes[language] = await weigh(language);
  console.log(`JavaScript before the first card (limit ${MOST_KB}), and the worker that follows it, in kB:`);
  console.table(sizes);
  if (Object.values(sizes).some(({ gzip }) => gzip > MOST_KB)) process.exitCode = 1;

  if (!process.argv.includes("--size")) {
    const bare = summarise(await bareTaps());
    const game = { "a move": summarise(await moveTaps()), "while the expert thinks": summarise(await thinkingTaps()) };
    console.log(`From tap to frame with the CPU slowed ${SLOWDOWN} times, in ms (limit ${MOST_MS} at p95):`);
    console.table({ "a bare button": bare, ...game });
    console.log(`Load average: ${loadavg()[0]?.toFixed(1)}`);
    if (!Object.values(game).every(({ p95 }) => p95 <= MOST_MS)) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
}
