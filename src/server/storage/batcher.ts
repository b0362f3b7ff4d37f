import { setImmediate, setTimeout } from "node:timers/promises";

interface Waiting<Job, Result> {
  readonly job: Job;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

const BATCH_SIZE = 500;
const LONGEST_NAP_MS = 10;
const NEVER_NOTIFIED = new Int32Array(new SharedArrayBuffer(4));

/**
 * Waits with the whole thread asleep, but for a turn of the event loop after each nap. Messages that would only wait for
 * the next batch are then read together, which costs much less than waking for each.
 */
export async function nap(ms: number): Promise<void> {
  const end = performance.now() + ms;
  // What is in hand goes out first.
  await setImmediate();
  for (let left = end - performance.now(); left >= 1; left = end - performance.now()) {
    Atomics.wait(NEVER_NOTIFIED, 0, 0, Math.min(left, LONGEST_NAP_MS));
    await setImmediate();
  }
}

/** Runs jobs that arrive together as one batch, and one batch at a time, in the order they came. */
export class Batcher<Job, Result> {
  readonly #run: (jobs: Job[]) => Promise<readonly Result[]>;
  readonly #gapMs: () => number;
  readonly #wait: (ms: number) => Promise<void>;
  readonly #waiting: Waiting<Job, Result>[] = [];
  readonly #starters: (() => void)[] = [];
  #working: Promise<void> | null = null;
  #lastStart = -Infinity;

  /** `run` gives a result for each job. Batches start at least `gapMs` apart, unless one is full. */
  constructor(
    run: (jobs: Job[]) => Promise<readonly Result[]>,
    gapMs = (): number => 0,
    wait: (ms: number) => Promise<void> = setTimeout,
  ) {
    this.#run = run;
    this.#gapMs = gapMs;
    this.#wait = wait;
  }

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ job, resolve, reject });
      this.#working ??= this.#work();
    });
  }

  /** Calls back just before the next batch is taken, in time to add a job to it. The callback must not throw. */
  beforeNext(callback: () => void): void {
    this.#starters.push(callback);
    this.#working ??= this.#work();
  }

  /** Resolves once no job is left. */
  async settle(): Promise<void> {
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#waiting.length + this.#starters.length > 0) {
      const isFull = this.#waiting.length + this.#starters.length >= BATCH_SIZE;
      const pause = isFull ? 0 : this.#lastStart + this.#gapMs() - performance.now();
      await (pause >= 1 ? this.#wait(Math.floor(pause)) : setImmediate());
      const start = performance.now();
      if (this.#starters.length > 0) {
        for (const callback of this.#starters.splice(0)) callback();
        // Their promises settle before the next tick.
        await new Promise((resolve) => process.nextTick(resolve));
        if (this.#waiting.length === 0) continue;
      }
      this.#lastStart = start;
      const batch = this.#waiting.splice(0, BATCH_SIZE);
      try {
        const results = await this.#run(batch.map(({ job }) => job));
        batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        // The queued jobs fail too, or each batch would wait out a dead database's timeout in turn.
        for (const { reject } of [...batch, ...this.#waiting.splice(0)]) reject(error);
      }
    }
    this.#working = null;
  }
}
