import type { Browser } from "@playwright/test";
import { printTable, whole } from "../server/markdown.ts";
import { percentile } from "./phone.ts";
import { SCENES, WHILE_THINKING, type Scene } from "./scenes.ts";
import { localTable, onlineTable, type Table } from "./tables.ts";
import { openEye, presentedAt, record, tapsIn, type TraceEvent, type TracedTap } from "./trace.ts";

const MOST_RESPONSE_MS = 100;
const MOST_POSITION_MS = 120;
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.screenshot"];

interface Timing {
  readonly name: string;
  readonly response: number;
  readonly position: number;
}

/** Runs in the page. Marks when a worker is asked, and when it answers. */
function watchWorkers(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    performance.mark("asked");
    this.addEventListener("message", () => performance.mark("answered"), { once: true });
    Reflect.apply(postMessage, this, message);
  };
}

function wasThinking(events: readonly TraceEvent[], { at }: TracedTap): boolean {
  return events.findLast(({ name, ts }) => ts < at && (name === "asked" || name === "answered"))?.name === "asked";
}

async function timeTaps(browser: Browser, table: Table, scenes: readonly Scene[], each: number): Promise<Timing[]> {
  const firstShown = await openEye(browser);
  const timings: Timing[] = [];
  await table.page.evaluate(watchWorkers);
  for (const scene of scenes) {
    for (let left = Math.ceil(each / scene.taps); left > 0; left--) {
      process.stderr.write(`${timings.length} taps \r`);
      // A trace holds only a few hundred screenshots, so it leaves out the way to the position.
      const view = await table.reach(scene.wanted);
      const events = await record(table, CATEGORIES, () => scene.play(table, view));
      for (const tap of tapsIn(events).filter((tap) => scene !== WHILE_THINKING || wasThinking(events, tap))) {
        // A screenshot bears the time for which it was drawn, and may have reached the screen later.
        const response = Math.max(await firstShown(events, tap), presentedAt(events, tap.clickedAt));
        const position = Math.max(response, presentedAt(events, tap.changedAt));
        timings.push({ name: tap.name, response: (response - tap.at) / 1000, position: (position - tap.at) / 1000 });
      }
    }
  }
  await table.close();
  return timings;
}

/** Prints how soon so many taps of each kind show, and gives the limits that they pass. */
export async function reportTaps(browser: Browser, site: string, each: number): Promise<string[]> {
  const places = {
    local: await timeTaps(browser, await localTable(browser, site), [...SCENES, WHILE_THINKING], each),
    online: await timeTaps(browser, await onlineTable(browser, site), SCENES, each),
  };
  const rows = [["tap", "taps", "first response, median", "p95", "whole position, median", "p95"]];
  const misses = [];
  for (const [place, timings] of Object.entries(places)) {
    for (const kind of [...new Set(timings.map(({ name }) => name)), "all"]) {
      const some = timings.filter(({ name }) => kind === name || kind === "all");
      const figures = (["response", "position"] as const).flatMap((figure) =>
        [0.5, 0.95].map((share) =>
          percentile(
            some.map((timing) => timing[figure]),
            share,
          ),
        ),
      );
      const label = `${place}: ${kind}`;
      rows.push([label, String(some.length), ...figures.map((ms) => `${whole(ms)} ms`)]);
      if (figures[1] > MOST_RESPONSE_MS)
        misses.push(`${label}: the first response's p95 is over ${MOST_RESPONSE_MS} ms`);
      if (kind === "all" && figures[2] > MOST_POSITION_MS)
        misses.push(`${label}: the whole position's median is over ${MOST_POSITION_MS} ms`);
    }
  }
  if (!places.local.some(({ name }) => name.includes("expert"))) misses.push("no tap came while the expert thought");
  printTable(rows);
  return misses;
}
