// How light the web game is on a slow phone. Run `npm run build`, then `npm run bench:web`. It exits with 1 if a limit
// is passed.
//   --size, --cold, --taps, --frames   only these parts
//   --baseline <folder>                a built checkout whose cold visit and taps are timed beside this one's
//   --each <number>                    how many taps of each kind
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { serve } from "../tests/support/cli.ts";
import { bundle } from "./checkout.ts";
import { reportColdVisit } from "./web/cold-visit.ts";
import { reportFrames } from "./web/frames.ts";
import { reportSize } from "./web/size.ts";
import { localTable, onlineTable } from "./web/tables.ts";
import { reportTaps, type Build } from "./web/taps.ts";

const flag = { type: "boolean" } as const;
const { values } = parseArgs({
  options: {
    size: flag,
    cold: flag,
    taps: flag,
    frames: flag,
    baseline: { type: "string" },
    each: { type: "string", default: "20" },
  },
});

const server = await serve();
const baseline = values.baseline ? await serve({ cli: resolve(values.baseline, "dist/cli.js") }) : undefined;
const builds: Build[] = [{ site: server.url, tables: { localTable, onlineTable } }];
if (baseline) {
  // As a bundle in this checkout it shares our Playwright, of which a process may load only one.
  const url = await bundle(resolve(values.baseline, "bench/web/tables.ts"), "baseline-tables", ["@playwright/test"]);
  builds.push({ site: baseline.url, tables: await import(url) });
}
const browser = await chromium.launch(launchOptions());
const parts = {
  size: () => reportSize(browser, server.url),
  cold: () => reportColdVisit(browser, server.url, baseline?.url),
  taps: () => reportTaps(browser, builds, Number(values.each)),
  frames: () => reportFrames(browser, server.url),
};

try {
  const chosen = Object.entries(parts).filter(([name]) => values[name]);
  const misses = [];
  for (const [, report] of chosen.length > 0 ? chosen : Object.entries(parts)) misses.push(...(await report()));
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}.`);
  for (const miss of misses) console.log(`MISSED  ${miss}`);
  if (misses.length > 0) process.exitCode = 1;
} finally {
  await browser.close();
  await Promise.all([server.stop(), baseline?.stop()]);
}
