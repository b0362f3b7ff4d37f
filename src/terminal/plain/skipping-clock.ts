import type { Clock } from "../../table/runner.ts";

/** A clock that stands still, and jumps to the time of whatever the table schedules. */
export class SkippingClock implements Clock {
  #now = Date.now();

  now(): number {
    return this.#now;
  }

  at(time: number, callback: () => void): () => void {
    const immediate = setImmediate(() => {
      this.skip(time - this.#now);
      callback();
    });
    return () => clearImmediate(immediate);
  }

  skip(ms: number): void {
    this.#now += Math.max(0, ms);
  }
}
