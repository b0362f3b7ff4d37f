import type { Browser } from "@playwright/test";
import type { View } from "../../src/engine/view.ts";
import { crowdedGame } from "../../tests/browser/table-setup.ts";
import { printTable } from "../server/markdown.ts";
import { localTable, type LocalTable } from "./tables.ts";
import { presentedAt, record, tap, tapsIn, type TraceEvent } from "./trace.ts";

const REPEATS = 4;
const MOST_DROPPED = 0.05;
const UNTIL_STILL = { untilStill: true };

const goesOut = ({ hand, legal }: View): boolean =>
  hand.length === 1 && legal.some((move) => move.type === "play" && move.suit === undefined);

const MOTIONS: Readonly<Record<string, (table: LocalTable) => Promise<void>>> = {
  async "a deal"(table) {
    await table.reach(goesOut);
    await table.page.locator(".hand-card").dispatchEvent("click");
    await tap(table, "deal", ".next-button", UNTIL_STILL);
  },
  async "taking an attack of 14 cards"(table) {
    await table.reach(({ attack, hand }) => attack?.damage === 14 && hand.length < 6);
    await tap(table, "take", ".main-button", UNTIL_STILL);
  },
  async "drawing to a hand of 30 and sorting it, at a table of ten"(table) {
    await table.open(crowdedGame(29));
    await tap(table, "draw", ".main-button", UNTIL_STILL);
    await tap(table, "sort", '[aria-keyshortcuts="S"]', UNTIL_STILL);
  },
};

/** For each frame that was due while cards moved, whether it was dropped, in whole or in part. */
function framesIn(events: readonly TraceEvent[]): boolean[] {
  const spans = tapsIn(events).map(({ changedAt, restAt }) => [presentedAt(events, changedAt), restAt]);
  const { pid } = events.find(({ name }) => name === "rest");
  const dropped = new Map<number, boolean>();
  for (const event of events) {
    const frame = event.name === "PipelineReporter" && event.pid === pid && event.args.frame_reporter;
    if (!frame || frame.state === "STATE_NO_UPDATE_DESIRED") continue;
    if (!spans.some(([from, to]) => from <= event.ts && event.ts < to)) continue;
    dropped.set(frame.frame_sequence, dropped.get(frame.frame_sequence) || frame.affects_smoothness);
  }
  if (dropped.size === 0) throw new Error("The trace has no frames.");
  return [...dropped.values()];
}

/** Prints the share of frames that the busiest motions drop, and gives the limits that they pass. */
export async function reportFrames(browser: Browser, site: string): Promise<string[]> {
  const table = await localTable(browser, site);
  const rows = [["motion", "frames", "dropped"]];
  const misses = [];
  for (const [name, play] of Object.entries(MOTIONS)) {
    const events = await record(
      table,
      ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"],
      async () => {
        for (let count = 0; count < REPEATS; count++) await play(table);
      },
    );
    const frames = framesIn(events);
    const share = frames.filter(Boolean).length / frames.length;
    rows.push([name, String(frames.length), `${(share * 100).toFixed(1)}%`]);
    if (share >= MOST_DROPPED) misses.push(`${name}: ${MOST_DROPPED * 100}% of the frames or more are dropped`);
  }
  await table.close();
  printTable(rows);
  return misses;
}
