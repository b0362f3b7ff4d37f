import { expect, vi } from "vitest";
import { playRound } from "../support/table-taps.ts";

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
        throw new Error(`Waiting for ${script.name} ${JSON.stringify(argument)}: ${error.message}`);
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

  playRound() {
    return playRound({ until: (script, argument) => this.waitFor(script, argument), tap: this.browser.tap });
  }
}
