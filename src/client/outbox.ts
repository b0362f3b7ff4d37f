// Requests that have no answer yet.
import { refuse, type Outcome, type Request } from "../table/commands.ts";
import type { Clock } from "../table/runner.ts";

/** After this long without a clear answer, a request is reported as `unavailable`. */
const TIMEOUT_MS = 60_000;
/** A message shows as pending meanwhile, and is still worth reading later. */
const CHAT_TIMEOUT_MS = 60 * 60_000;
const RESEND_MS = 700;

/**
 * These are sent now or never. Some would count twice if they arrived twice; the rest can't be undone, and whoever asked
 * may have thought better of it by the time the line is back.
 */
const NOW_OR_NEVER: ReadonlySet<Request["type"]> = new Set([
  "add-bot",
  "start",
  "leave",
  "remove",
  "answer-claim",
  "call-off",
  "mark-idle",
]);

export interface PendingRequest<Note> {
  readonly request: Request;
  readonly note: Note;
  readonly outcome: Promise<Outcome>;
}

interface TrackedRequest<Note> extends PendingRequest<Note> {
  readonly giveUpAt: number;
  readonly resolve: (outcome: Outcome) => void;
  inFlight: boolean;
  cancelTimer: () => void;
}

export type Transmit = (request: Request, answered: (outcome: Outcome) => void) => void;

/** Sends requests in order, and again after a lost connection or a storage failure where that is harmless. */
export class Outbox<Note> {
  readonly #clock: Clock;
  readonly #onGiveUp: () => void;
  readonly #pending = new Set<TrackedRequest<Note>>();
  #transmit: Transmit | null = null;

  constructor(clock: Clock, onGiveUp: () => void) {
    this.#clock = clock;
    this.#onGiveUp = onGiveUp;
  }

  get pending(): PendingRequest<Note>[] {
    return [...this.#pending];
  }

  post(request: Request, note: Note): Promise<Outcome> {
    if (this.#transmit === null && NOW_OR_NEVER.has(request.type)) return Promise.resolve(refuse("unavailable"));
    let resolve: (outcome: Outcome) => void = () => undefined;
    const outcome = new Promise<Outcome>((settle) => (resolve = settle));
    const giveUpAt = this.#clock.now() + (request.type === "say" ? CHAT_TIMEOUT_MS : TIMEOUT_MS);
    const pending = { request, note, outcome, giveUpAt, resolve, inFlight: false, cancelTimer: () => undefined };
    this.#pending.add(pending);
    this.#send(pending);
    return outcome;
  }

  connected(transmit: Transmit): void {
    this.#transmit = transmit;
    for (const pending of this.#pending) if (!pending.inFlight) this.#send(pending);
  }

  disconnected(): void {
    this.#transmit = null;
    for (const pending of this.#pending) {
      if (NOW_OR_NEVER.has(pending.request.type)) this.#settle(pending, refuse("unavailable"));
      pending.inFlight = false;
    }
  }

  /** Gives every open request this answer. */
  close(outcome: (request: Request) => Outcome): void {
    this.#transmit = null;
    for (const pending of this.#pending) this.#settle(pending, outcome(pending.request));
  }

  #send(pending: TrackedRequest<Note>): void {
    this.#schedule(pending, pending.giveUpAt, () => {
      this.#settle(pending, refuse("unavailable"));
      this.#onGiveUp();
    });
    pending.inFlight = this.#transmit !== null;
    this.#transmit?.(pending.request, (outcome) => {
      if (!this.#pending.has(pending)) return;
      const resendAt = this.#clock.now() + RESEND_MS;
      const unknown = !outcome.ok && outcome.code === "unavailable";
      if (!unknown || NOW_OR_NEVER.has(pending.request.type) || resendAt > pending.giveUpAt) {
        this.#settle(pending, outcome);
        return;
      }
      pending.inFlight = false;
      this.#schedule(pending, resendAt, () => this.#send(pending));
    });
  }

  #schedule(pending: TrackedRequest<Note>, time: number, callback: () => void): void {
    pending.cancelTimer();
    pending.cancelTimer = this.#clock.at(time, callback);
  }

  #settle(pending: TrackedRequest<Note>, outcome: Outcome): void {
    pending.cancelTimer();
    this.#pending.delete(pending);
    pending.resolve(outcome);
  }
}
