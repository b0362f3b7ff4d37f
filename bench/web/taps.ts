import type { Browser } from "@playwright/test";
import { printTable, whole } from "../server/markdown.ts";
import { percentile } from "./phone.ts";
import { SCENES, WHILE_THINKING, type Scene } from "./scenes.ts";
import type * as Tables from "./tables.ts";
import { openEye, presentedAt, record, tapsIn, type TraceEvent, type TracedTap } from "./trace.ts";

const MOST_RESPONSE_MS = 100;
const MOST_OF_BASELINE = 0.7;
/** By now a worker that has something to catch up on has been asked. */
const CATCH_UP_MS = 600;
const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.screenshot"];

export interface Build {
  readonly site: string;
  /** Its own way to set tables up, since saved games and the protocol differ from build to build. */
  readonly tables: Pick<typeof Tables, "localTable" | "onlineTable">;
}

interface Timing {
  readonly name: string;
  /** In ms from the touch. */
  readonly response: number;
  /** In ms from the finger's lifting. */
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

/** In play each move is reviewed as it is made. A position that was opened whole has them all to catch up on. */
async function letWorkersFinish({ page }: Tables.Table): Promise<void> {
  await page.waitForTimeout(CATCH_UP_MS);
  await page.waitForFunction(() => {
    const marks = performance.getEntriesByType("mark");
    return marks.findLast(({ name }) => name === "asked" || name === "answered")?.name !== "asked";
  });
}

function wasThinking(events: readonly TraceEvent[], { at }: TracedTap): boolean {
  return events.findLast(({ name, ts }) => ts < at && (name === "asked" || name === "answered"))?.name === "asked";
}

/** Gives each table's timings. The tables take turns, so that they share the machine's mood. */
async function timeTaps(
  browser: Browser,
  tables: Tables.Table[],
  scenes: readonly Scene[],
  each: number,
): Promise<Timing[][]> {
  const firstShown = await openEye(browser);
  const timings = tables.map((): Timing[] => []);
  for (const { page } of tables) await page.evaluate(watchWorkers);
  for (const scene of scenes) {
    for (let left = Math.ceil(each / scene.taps); left > 0; left--) {
      process.stderr.write(`${timings[0].length} taps \r`);
      for (const [index, table] of tables.entries()) {
        // A trace holds only a few hundred screenshots, so it leaves out the way to the position.
        const view = await table.reach(scene.wanted);
        if (table.page.workers().length > 0) await letWorkersFinish(table);
        const events = await record(table, CATEGORIES, () => scene.play(table, view));
        for (const tap of tapsIn(events).filter((tap) => scene !== WHILE_THINKING || wasThinking(events, tap))) {
          // A screenshot bears the time for which it was drawn, and may have reached the screen later.
          const drawnFor = await firstShown(events, tap);
          const response = Math.max(
            drawnFor,
            presentedAt(events, drawnFor < tap.clickedAt ? tap.touchedAt : tap.clickedAt),
          );
          const position = Math.max(response, presentedAt(events, tap.changedAt));
          timings[index].push({
            name: tap.name,
            response: (response - tap.touchedAt) / 1000,
            position: (position - tap.at) / 1000,
          });
        }
      }
    }
  }
  await Promise.all(tables.map((table) => table.close()));
  return timings;
}

/** The median and the p95 of the first response, and then those of the whole position. */
function figuresOf(timings: readonly Timing[]): number[] {
  return (["response", "position"] as const).flatMap((figure) => {
    const times = timings.map((timing) => timing[figure]);
    return [percentile(times, 0.5), percentile(times, 0.95)];
  });
}

/** Prints how soon so many taps of each kind show, in this build and in any baseline, and gives the limits that they pass. */
export async function reportTaps(browser: Browser, builds: readonly Build[], each: number): Promise<string[]> {
  const rows = [["tap", "taps", "first response, median", "p95", "whole position, median", "p95"]];
  const misses = [];
  for (const place of ["local", "online"] as const) {
    const tables = await Promise.all(
      builds.map(({ site, tables }) => (place === "local" ? tables.localTable : tables.onlineTable)(browser, site)),
    );
    const scenes = place === "local" ? [...SCENES, WHILE_THINKING] : SCENES;
    const [own, baseline] = await timeTaps(browser, tables, scenes, each);
    for (const kind of [...new Set(own.map(({ name }) => name)), "all"]) {
      const isOfKind = ({ name }: Timing): boolean => kind === name || kind === "all";
      const figures = figuresOf(own.filter(isOfKind));
      const ratios = baseline && figuresOf(baseline.filter(isOfKind)).map((ms, index) => figures[index] / ms);
      const label = `${place}: ${kind}`;
      const cells = figures.map((ms, index) => `${whole(ms)} ms${ratios ? ` (${ratios[index].toFixed(2)}×)` : ""}`);
      rows.push([label, String(own.filter(isOfKind).length), ...cells]);
      if (figures[1] > MOST_RESPONSE_MS)
        misses.push(`${label}: the first response's p95 is over ${MOST_RESPONSE_MS} ms`);
      if (kind === "all" && ratios?.slice(2).some((ratio) => ratio > MOST_OF_BASELINE))
        misses.push(`${label}: the whole position takes over ${MOST_OF_BASELINE} of the baseline's time`);
    }
    if (place === "local" && !own.some(({ name }) => name.includes("expert")))
      misses.push("no tap came while the expert thought");
  }
  printTable(rows);
  return misses;
}
