import { expect, vi } from "vitest";

/** Runs in the page. A point at which a finger would hit the element, once it has come to rest. */
function pointOn(selector) {
  const element = document.querySelector(selector);
  if (element === null) return null;
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  // Of a card in a hand, only the left edge may show.
  const points = [width / 2, 12].map((x) => ({ x: Math.round(left + x), y: Math.round(top + height / 2) }));
  return points.find(({ x, y }) => element.contains(document.elementFromPoint(x, y))) ?? null;
}

/** Runs in the page. What to tap next: the first card that fits, with the call, or else the main button. */
function nextTarget() {
  const has = (selector) => document.querySelector(selector) !== null && selector;
  if (has('.table[data-turn="over"] .result')) return "over";
  if (!has('.table[data-turn="mine"]')) return null;
  if (has(".tray")) return has('.tray[data-step="suit"] button[data-suit="H"]') || ".main-button";
  const card = has('.hand-card[data-state="playable"]');
  const lastButOne = document.querySelectorAll(".hand-card").length === 2;
  return (card && lastButOne && has('.call-button[aria-pressed="false"]')) || card || ".main-button";
}

/** Runs in the page. Everything that a tap in the course of a move can change. */
function progress() {
  const table = document.querySelector(".table");
  return [
    table.dataset.events,
    ...[".tray", ".call-button"].map((part) => table.querySelector(part)?.outerHTML),
  ].join();
}

/** Someone at a browser of any engine, who works the page with real taps and keys. */
export class Player {
  constructor(browser) {
    this.browser = browser;
  }

  errors() {
    return this.browser.run(() => JSON.parse(sessionStorage.errors ?? "[]"));
  }

  /** Waits until a script in the page gives something, and gives that. A page error ends the wait and the test. */
  async waitFor(script, argument) {
    const found = await vi
      .waitUntil(async () => (await this.browser.run(script, argument)) || (await this.errors()).length > 0, {
        timeout: 45_000,
        interval: 30,
      })
      .catch((error) => {
        throw new Error(`Waiting for ${argument ?? script.name}: ${error.message}`);
      });
    expect(await this.errors()).toEqual([]);
    return found;
  }

  see(selector) {
    return this.waitFor(pointOn, selector);
  }

  async tap(selector) {
    await this.waitFor(() =>
      document
        .getAnimations()
        .every(({ effect, playState }) => playState !== "running" || effect.getTiming().iterations > 1),
    );
    await this.browser.tap(await this.see(selector));
  }

  async playRound() {
    for (let target; (target = await this.waitFor(nextTarget)) !== "over";) {
      const before = await this.browser.run(progress);
      await this.browser.tap(await this.see(target));
      await vi.waitUntil(async () => (await this.browser.run(progress)) !== before, { timeout: 45_000, interval: 10 });
    }
  }
}
