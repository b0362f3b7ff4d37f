// Requests that have no answer yet.
import { refuse, type Outcome, type Request } from "../table/commands.ts";
import type { Clock } from "../table/runner.ts";

/** After this long without a clear answer, a request is reported as `unavailable`. */
const PATIENCE_MS = 60_000;
const RESEND_MS = 700;

/** These would count twice if they arrived twice. */
const ONCE_ONLY: ReadonlySet<Request["type"]> = new Set(["say", "react", "add-bot", "start"]);

export interface Letter<Note> {
  readonly request: Request;
  readonly note: Note;
  readonly outcome: Promise<Outcome>;
}

interface OpenLetter<Note> extends Letter<Note> {
  readonly giveUpAt: number;
  readonly resolve: (outcome: Outcome) => void;
  onTheWire: boolean;
  cancelTimer: () => void;
}

export type Transmit = (request: Request, answered: (outcome: Outcome) => void) => void;

/** Sends requests in order, and again after a broken line or a storage failure where that is harmless. */
export class Outbox<Note> {
  readonly #clock: Clock;
  readonly #onGiveUp: () => void;
  readonly #letters = new Set<OpenLetter<Note>>();
  #transmit: Transmit | null = null;

  constructor(clock: Clock, onGiveUp: () => void) {
    this.#clock = clock;
    this.#onGiveUp = onGiveUp;
  }

  get letters(): Letter<Note>[] {
    return [...this.#letters];
  }

  post(request: Request, note: Note): Promise<Outcome> {
    let resolve: (outcome: Outcome) => void = () => undefined;
    const outcome = new Promise<Outcome>((settle) => (resolve = settle));
    const giveUpAt = this.#clock.now() + PATIENCE_MS;
    const letter = { request, note, outcome, giveUpAt, resolve, onTheWire: false, cancelTimer: () => undefined };
    this.#letters.add(letter);
    this.#send(letter);
    return outcome;
  }

  lineUp(transmit: Transmit): void {
    this.#transmit = transmit;
    for (const letter of this.#letters) if (!letter.onTheWire) this.#send(letter);
  }

  lineDown(): void {
    this.#transmit = null;
    for (const letter of this.#letters) {
      if (letter.onTheWire && ONCE_ONLY.has(letter.request.type)) this.#settle(letter, refuse("unavailable"));
      letter.onTheWire = false;
    }
  }

  /** Gives every open request this answer. */
  close(outcome: (request: Request) => Outcome): void {
    this.#transmit = null;
    for (const letter of this.#letters) this.#settle(letter, outcome(letter.request));
  }

  #send(letter: OpenLetter<Note>): void {
    this.#schedule(letter, letter.giveUpAt, () => {
      this.#settle(letter, refuse("unavailable"));
      this.#onGiveUp();
    });
    letter.onTheWire = this.#transmit !== null;
    this.#transmit?.(letter.request, (outcome) => {
      if (!this.#letters.has(letter)) return;
      const resendAt = this.#clock.now() + RESEND_MS;
      const unknown = !outcome.ok && outcome.code === "unavailable";
      if (!unknown || ONCE_ONLY.has(letter.request.type) || resendAt > letter.giveUpAt) {
        this.#settle(letter, outcome);
        return;
      }
      letter.onTheWire = false;
      this.#schedule(letter, resendAt, () => this.#send(letter));
    });
  }

  #schedule(letter: OpenLetter<Note>, time: number, callback: () => void): void {
    letter.cancelTimer();
    letter.cancelTimer = this.#clock.at(time, callback);
  }

  #settle(letter: OpenLetter<Note>, outcome: Outcome): void {
    letter.cancelTimer();
    this.#letters.delete(letter);
    letter.resolve(outcome);
  }
}
