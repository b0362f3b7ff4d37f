import ipaddr from "ipaddr.js";
import type { Clock } from "../table/runner.ts";
import type { PlayerId } from "../table/state.ts";
import { SECOND } from "./limits.ts";

/** An address as limits count it: all of one IPv6 network are one, and so is all that is no address. */
export function countedAddress(address: string): string {
  if (!ipaddr.isValid(address)) return "";
  const parsed = ipaddr.process(address);
  return parsed.toByteArray().slice(0, 8).join(".");
}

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
    if (Math.abs(now - this.#prunedAt) > 10 * this.#periodMs) this.#prune(now);
    const owed = (this.#fullAt.get(key) ?? now) - now;
    // More than a period can be owed only if the clock was set back.
    const fullAt = now + (owed > 0 && owed <= this.#periodMs + SECOND ? owed : 0) + count * this.#cost;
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

/** A long message counts once more for each so many bytes. */
const BYTES_PER_MESSAGE = 1024;
/** A table's sockets together may send this many times a socket's rate. Beyond that, each may send this much less. */
const CROWD = 2.5;
const IN_A_CROWD = 1 / 50;

/** The rates at which sockets may send. */
export class MessageRates {
  readonly #perSecond: number;
  readonly #own: RateLimiter<object>;
  readonly #crowd: RateLimiter<object>;
  readonly #inCrowd: RateLimiter<object>;

  constructor(perSecond: number, clock: Clock) {
    this.#perSecond = perSecond;
    this.#own = new RateLimiter(perSecond, SECOND, clock);
    this.#crowd = new RateLimiter(perSecond * CROWD, SECOND, clock);
    this.#inCrowd = new RateLimiter(Math.ceil(perSecond * IN_A_CROWD), SECOND, clock);
  }

  take(sender: object, crowd: object, bytes: number): boolean {
    // However large a message may be, one alone is no flood.
    const count = 1 + Math.floor(Math.min(bytes / BYTES_PER_MESSAGE, this.#perSecond / 4));
    return this.#own.take(sender, count) && (this.#crowd.take(crowd, count) || this.#inCrowd.take(sender, count));
  }

  refund(sender: object, crowd: object): void {
    this.#own.refund(sender);
    this.#crowd.refund(crowd);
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
