import type { Browser } from "@playwright/test";
import { printTable, whole } from "../server/markdown.ts";
import { openPhone, percentile, SLOWDOWN } from "./phone.ts";

const VISITS = 5;
const MOST_OF_BASELINE = 1.1;
/** The "Slow 4G" of Chrome's developer tools, in milliseconds and bytes a second. */
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** Runs in the page. Presses Play in the frame after it shows, and gives the time of the frame that shows our turn. */
function playAtOnce(): void {
  const shown = async (selector: string): Promise<HTMLElement> => {
    while (document.querySelector(selector) === null) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return document.querySelector(selector);
  };
  const visit = async (): Promise<number[]> => {
    const play = await shown(".home-play button");
    const firstScreen = performance.now();
    play.click();
    await shown('.table[data-turn="mine"] .hand-card');
    return [firstScreen, performance.now()];
  };
  Object.assign(window, { visit: visit() });
}

async function visit(browser: Browser, site: string): Promise<number[]> {
  const { page, devtools, slowDown } = await openPhone(browser);
  await page.addInitScript(playAtOnce);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  await slowDown(SLOWDOWN);
  await page.goto(site, { waitUntil: "commit" });
  const times = await page.evaluate<number[]>("window.visit");
  // Else the time would include a bot's move.
  if ((await page.locator(".recent li").count()) > 2) throw new Error("The visitor did not have the first move.");
  await page.close();
  return times;
}

/** Prints the time from a first visit to a playable card. The builds take turns, so that they share the machine's mood. */
export async function reportColdVisit(browser: Browser, site: string, baseline?: string): Promise<string[]> {
  const builds = [{ name: "this build", site }, ...(baseline ? [{ name: "the baseline", site: baseline }] : [])];
  const visits = builds.map((): number[][] => []);
  for (let count = 0; count <= VISITS; count++) {
    for (const [index, build] of builds.entries()) visits[index].push(await visit(browser, build.site));
  }
  // The first visit only has the server compress its files.
  const medians = visits.map(([, ...times]) =>
    [0, 1].map((stage) =>
      percentile(
        times.map((each) => each[stage]),
        0.5,
      ),
    ),
  );
  const ratio = medians[0][1] / medians.at(-1)[1];
  printTable([
    ["a cold visit on slow 4G", "first screen", "first playable card"],
    ...builds.map(({ name }, index) => [name, ...medians[index].map((ms) => `${whole(ms)} ms`)]),
    ...(baseline ? [["ratio", (medians[0][0] / medians[1][0]).toFixed(2), ratio.toFixed(2)]] : []),
  ]);
  return baseline && ratio > MOST_OF_BASELINE
    ? [`a cold visit takes over ${MOST_OF_BASELINE} of the baseline's time`]
    : [];
}
