// Taps a table, and reads from the browser's trace what came on screen when.
import type { Browser } from "@playwright/test";
import { SCREEN, SLOWDOWN, type Phone } from "./phone.ts";

/** A frame shows something if it changes this share of the screen, which a button that merely sinks does not. */
const VISIBLE_SHARE = 0.005;
/** The page ignores a tap that comes before a person could have seen its target. */
const LOOK_MS = 400;
const FRAME_MICROSECONDS = 16_667;

export interface TraceEvent {
  readonly name: string;
  readonly ph: string;
  /** In microseconds. */
  readonly ts: number;
  readonly pid: number;
  readonly id?: string;
  readonly id2?: { readonly local: string };
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each kind of event has its own.
  readonly args: any;
}

export async function record({ page }: Phone, categories: string[], act: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["blink.user_timing", ...categories] });
  await act();
  // The last frame has yet to reach the screen.
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  await page.waitForTimeout(100);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  return (traceEvents as TraceEvent[]).sort((a, b) => a.ts - b.ts);
}

/** Runs in the page. Brings the table to rest, and gives a point on the target that nothing covers. */
async function aim(selector: string): Promise<{ x: number; y: number }> {
  for (let frame = 0, framesShown = 0; framesShown < 4; frame++) {
    if (document.querySelector(selector)) framesShown++;
    if (frame > 600) throw new Error(`The table shows no ${selector}.`);
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    await new Promise(requestAnimationFrame);
  }
  const { x, y } = document.querySelector(selector).getBoundingClientRect();
  return { x: x + 22, y: y + 22 };
}

/** Runs in the page. Marks the finger's touching and lifting, each change to the position, and the end of what the tap brought. */
function watchTap(name: string, restMs: number, untilStill: boolean): void {
  // A result is no part of it, as it stays out of sight until the last card has landed.
  const parts = ".discard, .hand-card, .seat, .prompt b, .recent li, .tray button, .call-button";
  const describe = ({ dataset, ariaPressed, textContent }: HTMLElement): string =>
    [dataset.card, dataset.state, dataset.size, dataset.picked, ariaPressed, textContent].join();
  const position = (): string => Array.from(document.querySelectorAll(parts), describe).join();
  let last = position();
  let timer: number;
  const tapped = new Promise<void>((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (last === (last = position())) return;
      performance.mark("position");
      clearTimeout(timer);
      requestAnimationFrame(() => (timer = window.setTimeout(rest, restMs)));
    });
    async function rest(): Promise<void> {
      observer.disconnect();
      if (untilStill) await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      performance.mark("rest");
      resolve();
    }
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    timer = window.setTimeout(() => reject(new Error(`A tap changed nothing: ${name}.`)), 20_000);
  });
  const mark = ({ timeStamp }: Event): unknown => performance.mark(`tap ${name}`, { startTime: timeStamp });
  addEventListener("pointerup", mark, { capture: true, once: true });
  const touch = ({ timeStamp }: Event): unknown => performance.mark("touched", { startTime: timeStamp });
  addEventListener("pointerdown", touch, { capture: true, once: true });
  addEventListener("click", () => performance.mark("clicked"), { capture: true, once: true });
  Object.assign(window, { tapped });
}

interface TapOptions {
  /** Waits for the animations to end. */
  readonly untilStill?: boolean;
  /** The finger lifts as soon as it can after this. */
  readonly justBefore?: () => Promise<unknown>;
}

/** Only the tap and what follows it are slowed down. */
export async function tap(phone: Phone, name: string, selector: string, options: TapOptions = {}): Promise<void> {
  const { page, devtools, slowDown } = phone;
  const point = await page.evaluate(aim, selector);
  await page.waitForTimeout(LOOK_MS);
  await page.evaluate(`(${watchTap})(${JSON.stringify(name)}, 100, ${options.untilStill})`);
  await slowDown(SLOWDOWN);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await page.waitForTimeout(40);
  await options.justBefore?.();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.evaluate("window.tapped");
  await slowDown(1);
}

export interface TracedTap {
  readonly name: string;
  readonly touchedAt: number;
  /** When the finger lifted. */
  readonly at: number;
  readonly clickedAt: number;
  /** When the position last changed. */
  readonly changedAt: number;
  readonly restAt: number;
}

export function tapsIn(events: readonly TraceEvent[]): TracedTap[] {
  return events
    .filter(({ name }) => name.startsWith("tap "))
    .map(({ name, ts: at }) => {
      const restAt = events.find((event) => event.name === "rest" && event.ts > at).ts;
      const changedAt = events.findLast((event) => event.name === "position" && event.ts < restAt).ts;
      const clickedAt = events.find((event) => event.name === "clicked" && event.ts > at).ts;
      const touchedAt = events.findLast((event) => event.name === "touched" && event.ts <= at).ts;
      return { name: name.slice("tap ".length), touchedAt, at, clickedAt, changedAt, restAt };
    });
}

/** Runs in a page. Which of these pictures is the first to differ visibly from the first; -1 if none does. */
async function firstToDiffer([pictures, { width, height }, share]: [string[], typeof SCREEN, number]): Promise<number> {
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  let before: Uint8ClampedArray;
  for (const [index, picture] of pictures.entries()) {
    const file = await (await fetch(`data:image/jpeg;base64,${picture}`)).blob();
    canvas.drawImage(await createImageBitmap(file), 0, 0, width, height);
    const { data } = canvas.getImageData(0, 0, width, height);
    before ??= data;
    let changed = 0;
    for (let at = 0; at < data.length; at += 4) {
      if ([at, at + 1, at + 2].some((colour) => Math.abs(data[colour] - before[colour]) > 32)) changed++;
    }
    if (changed >= share * width * height) return index;
  }
  return -1;
}

/** Gives a function that finds, from the trace's screenshots, when a tap first showed; Infinity if it never did. */
export async function openEye(browser: Browser): Promise<(events: TraceEvent[], tap: TracedTap) => Promise<number>> {
  const page = await browser.newPage();
  await page.evaluate("globalThis.__name = (named) => named");
  return async (events, { touchedAt, changedAt }) => {
    const until = presentedAt(events, changedAt) + FRAME_MICROSECONDS;
    const all = events.filter((event) => event.name === "Screenshot" && event.ts < until);
    const frames = all.slice(
      Math.max(
        0,
        all.findLastIndex(({ ts }) => ts <= touchedAt),
      ),
    );
    const index = await page.evaluate(firstToDiffer, [frames.map(({ args }) => args.snapshot), SCREEN, VISIBLE_SHARE]);
    return frames[index]?.ts ?? Infinity;
  };
}

/** When the main thread's frame that was in the making at this time came on screen. */
export function presentedAt(events: readonly TraceEvent[], at: number): number {
  // An arrow in the trace leads from the start of each frame to its presentation.
  const arrows = events.filter(({ name }) => name === "AnimationFrame");
  const start = arrows.findLast(({ ph, ts }) => ph === "s" && ts <= at);
  // A frame that changes nothing has no presentation, and the next one counts.
  const end = arrows.find(({ ph, id, ts }) => ph === "f" && Number(id) >= Number(start?.id) && ts > at);
  if (end === undefined) throw new Error("The trace has no frame for a change.");
  return end.ts;
}
