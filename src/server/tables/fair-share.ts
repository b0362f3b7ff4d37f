// Keeps one table from taking the event loop, or the network, from the others.
import { SECOND, type Limits } from "../../host/limits.ts";
import type { Share } from "../../host/ports.ts";

/** After working for this long, a share lets the event loop turn. */
const SLICE_MS = 1;
/** What was left unused of this last period may be spent at once. */
const BURST_MS = SECOND;
/** No job takes longer unless the whole process stood still in the middle of it, which is no fault of its table. */
const LONGEST_JOB_MS = 50;

/**
 * Runs jobs in order: at once while they stay within a share of time and bytes, and later when they don't.
 * It reads the real clock, since what it shares out is real.
 */
export class FairShare implements Share {
  readonly #limits: Pick<Limits, "tableCpuPercent" | "tableKilobytesPerSecond">;
  readonly #onDelay: () => void;
  readonly #queue: (() => void)[] = [];
  /** When all that has been spent will have been earned. */
  #paidAt = -Infinity;
  #sliceMs = 0;
  #lastRun = 0;
  #running = false;

  constructor(limits: Pick<Limits, "tableCpuPercent" | "tableKilobytesPerSecond">, onDelay: () => void) {
    this.#limits = limits;
    this.#onDelay = onDelay;
  }

  run(job: () => void): void {
    this.#queue.push(job);
    if (!this.#running) this.#drain();
  }

  spendTime(ms: number): void {
    const { tableCpuPercent } = this.#limits;
    this.#sliceMs += ms;
    if (tableCpuPercent > 0) this.#paidAt += (ms * 100) / tableCpuPercent;
  }

  spendBytes(bytes: number): void {
    const { tableKilobytesPerSecond } = this.#limits;
    if (tableKilobytesPerSecond > 0) this.#paidAt += bytes / tableKilobytesPerSecond;
  }

  readonly #drain = (): void => {
    this.#running = true;
    let now = performance.now();
    if (now - this.#lastRun > SLICE_MS) this.#sliceMs = 0;
    this.#paidAt = Math.max(this.#paidAt, now - BURST_MS);
    while (this.#queue.length > 0 && this.#paidAt <= now && this.#sliceMs < SLICE_MS) {
      const start = now;
      this.#queue.shift()?.();
      now = this.#lastRun = performance.now();
      this.spendTime(Math.min(now - start, LONGEST_JOB_MS));
    }
    this.#running = this.#queue.length > 0;
    if (!this.#running) return;
    this.#sliceMs = 0;
    if (this.#paidAt <= now) {
      setImmediate(this.#drain);
    } else {
      this.#onDelay();
      setTimeout(this.#drain, Math.ceil(this.#paidAt - now)).unref();
    }
  };
}
