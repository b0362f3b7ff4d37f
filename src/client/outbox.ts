// Requests that have no answer yet.
import { refuse, type Outcome, type Request } from "../table/commands.ts";
import type { Clock } from "../table/runner.ts";

/** After this long without a clear answer, a request is reported as `unavailable`. */
const TIMEOUT_MS = 60_000;
const RESEND_MS = 700;

/** These would count twice if they arrived twice. */
const ONCE_ONLY: ReadonlySet<Request["type"]> = new Set(["say", "react", "add-bot", "start"]);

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
    let resolve: (outcome: Outcome) => void = () => undefined;
    const outcome = new Promise<Outcome>((settle) => (resolve = settle));
    const giveUpAt = this.#clock.now() + TIMEOUT_MS;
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
      if (pending.inFlight && ONCE_ONLY.has(pending.request.type)) this.#settle(pending, refuse("unavailable"));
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
      if (!unknown || ONCE_ONLY.has(pending.request.type) || resendAt > pending.giveUpAt) {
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
