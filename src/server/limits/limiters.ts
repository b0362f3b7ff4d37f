import type { Clock } from "../../table/runner.ts";
import type { PlayerId } from "../../table/state.ts";

/** A token bucket for each key: `count` at once, and `count` more in each period. 0 is no limit. */
export class RateLimiter<Key> {
  readonly #cost: number;
  readonly #periodMs: number;
  readonly #clock: Clock;
  /** When each key's bucket will be full again. */
  readonly #fullAt = new Map<Key, number>();
  #prunedAt = 0;

  constructor(count: number, periodMs: number, clock: Clock) {
    this.#cost = count === 0 ? 0 : periodMs / count;
    this.#periodMs = periodMs;
    this.#clock = clock;
  }

  take(key: Key, count = 1): boolean {
    if (this.#cost === 0) return true;
    const now = this.#clock.now();
    if (now - this.#prunedAt > 10 * this.#periodMs) this.#prune(now);
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? now) + count * this.#cost;
    if (Math.floor(fullAt - now) > this.#periodMs) return false;
    this.#fullAt.set(key, fullAt);
    return true;
  }

  refund(key: Key): void {
    const fullAt = this.#fullAt.get(key);
    if (fullAt !== undefined) this.#fullAt.set(key, fullAt - this.#cost);
  }

  #prune(now: number): void {
    this.#prunedAt = now;
    for (const [key, fullAt] of this.#fullAt) if (fullAt <= now) this.#fullAt.delete(key);
  }
}

/** Counts what each key has open, up to a limit. 0 is no limit. */
export class ConnectionLimiter {
  readonly #limit: number;
  readonly #open = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** False if the key is at its limit; otherwise `close` must follow. */
  open(key: string): boolean {
    const open = this.#open.get(key) ?? 0;
    if (this.#limit > 0 && open >= this.#limit) return false;
    this.#open.set(key, open + 1);
    return true;
  }

  close(key: string): void {
    const left = (this.#open.get(key) ?? 1) - 1;
    if (left > 0) this.#open.set(key, left);
    else this.#open.delete(key);
  }
}

/** A client that is too fast waits to be told, or it could be refused thousands of times a second. */
const REFUSAL_DELAY_MS = { least: 500, forEachWaiting: 10, most: 5000 };

/** Holds refusals back, and the longer the more of them wait, so that asking on many connections gains nothing. */
export class RefusalDelay {
  #waiting = 0;

  async pass(): Promise<void> {
    const { least, forEachWaiting, most } = REFUSAL_DELAY_MS;
    const ms = Math.min(most, Math.max(least, ++this.#waiting * forEachWaiting));
    await new Promise((resolve) => setTimeout(resolve, ms));
    this.#waiting--;
  }
}

/** What each player gets even at a full table. More than one, since a dead socket lingers until it misses a ping. */
const RESERVED = 3;

/** Counts a table's connections. Nobody can shut the players out: those without a token get half, and a player a few. */
export class TableSlots {
  readonly #limit: number;
  readonly #holders: (PlayerId | null)[] = [];

  constructor(limit: number) {
    this.#limit = limit === 0 ? Infinity : limit;
  }

  /** False if the table is full; otherwise `close` must follow. */
  open(player: PlayerId | null): boolean {
    const holders = this.#holders;
    const fits =
      player === null
        ? holders.length < this.#limit / 2
        : holders.length < this.#limit || holders.filter((holder) => holder === player).length < RESERVED;
    if (fits) holders.push(player);
    return fits;
  }

  close(player: PlayerId | null): void {
    this.#holders.splice(this.#holders.indexOf(player), 1);
  }
}
