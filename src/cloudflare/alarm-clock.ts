import type { Storage } from "cloudflare:workers";
import { MINUTE, SECOND } from "../host/limits.ts";
import { systemClock, type Clock } from "../table/runner.ts";
import { metered } from "./environment.ts";

/** A wait this short, as for a bot's move, costs less awake than an alarm does, which is a request and a written row. */
const AWAKE_MS = 4 * SECOND;
/** Timers spend the CPU time of the last event, which is 30 s. After so many of them, the next is an alarm, and gets its own. */
const TIMERS_PER_EVENT = 100;

interface Waiting {
  readonly time: number;
  readonly callback: () => void;
  cancel?: () => void;
}

/**
 * An object's timers. A long one leaves the object free to hibernate, and is then forgotten: whoever the alarm wakes must
 * set it again. The alarm is only ever moved earlier, so that a turn clock doesn't cost a row at each move.
 */
export class AlarmClock implements Clock {
  readonly #storage: Storage;
  readonly #onError: (error: unknown) => void;
  readonly #later = new Set<Waiting>();
  /** When the alarm is to ring at the latest, and when it will; undefined until storage has been asked. */
  #wanted = Infinity;
  #stored: number | undefined;
  #timersFired = 0;

  constructor(storage: Storage, onError: (error: unknown) => void) {
    this.#storage = storage;
    this.#onError = onError;
  }

  readonly now = (): number => Date.now();

  at(time: number, callback: () => void): () => void {
    const waiting: Waiting = { time, callback };
    this.#plan(waiting);
    return () => {
      this.#later.delete(waiting);
      waiting.cancel?.();
    };
  }

  /** A request, a message or the alarm has come. */
  noteEvent(): void {
    this.#timersFired = 0;
  }

  /** The alarm has rung, and so is no longer set. */
  rang(): void {
    const waiting = [...this.#later];
    this.#stored = Infinity;
    this.#later.clear();
    this.noteEvent();
    for (const one of waiting) this.#plan(one);
  }

  wakeBy(time: number): void {
    if (time >= Math.min(this.#wanted, this.#isSet() ? (this.#stored ?? Infinity) : Infinity)) return;
    // Waiting lets all that one event wants cost one row.
    if (this.#wanted === Infinity) setTimeout(() => void metered(() => this.#store()).catch(this.#onError), 20);
    this.#wanted = time;
  }

  /** An alarm that failed again and again, as on a day over the quota, is given up by the runtime. */
  #isSet(): boolean {
    return this.#stored !== undefined && this.#stored > this.now() - MINUTE;
  }

  async #store(): Promise<void> {
    const time = this.#wanted;
    this.#wanted = Infinity;
    this.#stored ??= (await this.#storage.getAlarm()) ?? Infinity;
    if (this.#isSet() && this.#stored <= time) return;
    await this.#storage.setAlarm(Math.max(time, this.now()));
    this.#stored = Math.max(time, this.now());
  }

  #plan(waiting: Waiting): void {
    if (waiting.time - this.now() > AWAKE_MS || this.#timersFired >= TIMERS_PER_EVENT) {
      this.#later.add(waiting);
      this.wakeBy(waiting.time);
      return;
    }
    waiting.cancel = systemClock.at(waiting.time, () => {
      this.#timersFired++;
      waiting.callback();
    });
  }
}
