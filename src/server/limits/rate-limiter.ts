import type { Clock } from "../../table/runner.ts";

/** Limits how often something happens for each key: `count` at once, and `count` more in each period. 0 is no limit. */
export class RateLimiter<Key> {
  readonly #cost: number;
  readonly #periodMs: number;
  readonly #clock: Clock;
  /** When each key will have its whole allowance again. */
  readonly #fullAt = new Map<Key, number>();
  #tidiedAt = 0;

  constructor(count: number, periodMs: number, clock: Clock) {
    this.#cost = count === 0 ? 0 : periodMs / count;
    this.#periodMs = periodMs;
    this.#clock = clock;
  }

  take(key: Key): boolean {
    if (this.#cost === 0) return true;
    const now = this.#clock.now();
    if (now - this.#tidiedAt > 10 * this.#periodMs) this.#tidy(now);
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now) + this.#cost;
    if (Math.floor(fullAt - now) > this.#periodMs) return false;
    this.#fullAt.set(key, fullAt);
    return true;
  }

  giveBack(key: Key): void {
    const fullAt = this.#fullAt.get(key);
    if (fullAt !== undefined) this.#fullAt.set(key, fullAt - this.#cost);
  }

  #tidy(now: number): void {
    this.#tidiedAt = now;
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }
}
