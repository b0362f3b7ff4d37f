import type { Clock } from "../../table/runner.ts";

/** Time that passes only when the table has something to do, and then at once. */
export class PatientClock implements Clock {
  #now = Date.now();

  now(): number {
    return this.#now;
  }

  at(time: number, callback: () => void): () => void {
    const immediate = setImmediate(() => {
      this.skipTo(time);
      callback();
    });
    return () => clearImmediate(immediate);
  }

  skipTo(time: number): void {
    this.#now = Math.max(this.#now, time);
  }
}
