import WebSocket from "isomorphic-ws";
import {
  PING,
  type ClientMessage,
  type ErrorBody,
  type Hello,
  type MessageId,
  type ServerMessage,
  type Welcome,
} from "../protocol/messages.ts";
import type { Patch } from "../protocol/patch.ts";
import type { Outcome, Request } from "../table/commands.ts";
import type { Clock } from "../table/runner.ts";

export interface SocketListener {
  state(welcome: Welcome): void;
  patch(patch: Patch): void;
  /** The socket closed, or couldn't be opened, for the nth time in a row. `error` is the server's reason, if it gave one. */
  down(error: ErrorBody | null, times: number): void;
}

type Answered = (outcome: Outcome, patch?: Patch) => void;

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** After so many tries, a forgotten tab asks seldom: on a free plan every try counts. */
const EAGER_TRIES = 60;
const SLOW_RETRY_MS = 60_000;
const OPEN_MS = 10_000;
/** A socket is tested when it has been quiet for so long, or sooner if a request is unanswered. */
const QUIET_MS = 5000;
const UNANSWERED_MS = 1500;
/** A server that sleeps tells a dead socket by its pings, so a busy one pings too. */
const PING_MS = 25_000;
/** One that doesn't answer the test within this time is dead, as after a change of network. */
const ANSWER_MS = 4500;

export class ReconnectingSocket {
  readonly #url: string;
  readonly #hello: Hello;
  readonly #clock: Clock;
  readonly #listener: SocketListener;
  readonly #unanswered = new Map<MessageId | null, Answered>();
  #socket: WebSocket | null = null;
  #state: "opening" | "open" | "testing" | "down" | "closed" = "opening";
  /** When the socket will be tested, given up or tried again, as its state has it. */
  #timer = { at: Infinity, cancel: (): void => undefined };
  #nextId = 0;
  #failures = 0;
  #skew = 0;
  #pingedAt = -Infinity;
  #timeAskedAt: number | null = null;

  constructor(url: string, hello: Hello, clock: Clock, listener: SocketListener) {
    this.#url = url;
    this.#hello = hello;
    this.#clock = clock;
    this.#listener = listener;
    this.#open();
  }

  /** The time on the server's clock. */
  now(): number {
    return this.#clock.now() + this.#skew;
  }

  request(request: Request, answered: Answered): void {
    const testAt = this.#clock.now() + UNANSWERED_MS;
    if (this.#state === "open" && testAt < this.#timer.at) this.#after(UNANSWERED_MS, () => this.#test(PING));
    this.#unanswered.set(++this.#nextId, answered);
    this.#send({ type: "request", id: this.#nextId, request });
  }

  /** Tries again at once if the socket is down; otherwise tests it, and sets the clock by the answer. */
  check(): void {
    if (this.#state === "down") this.#open();
    if (this.#state !== "open") return;
    this.#timeAskedAt = this.#clock.now();
    this.#test(JSON.stringify({ type: "time" } satisfies ClientMessage));
  }

  close(): void {
    this.#drop("closed");
  }

  #open(): void {
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#state = "opening";
    this.#pingedAt = -Infinity;
    this.#after(OPEN_MS, () => this.#down(null));
    socket.onopen = () => this.#send(this.#hello);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data as string) as ServerMessage);
    socket.onclose = () => this.#down(null);
    // A close follows.
    socket.onerror = () => undefined;
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage): void {
    this.#state = "open";
    // A ping lets a table sleep on, so only the first test asks the time.
    this.#after(QUIET_MS, () => (this.#timeAskedAt === null ? this.check() : this.#test(PING)));
    if (this.#clock.now() - this.#pingedAt > PING_MS) {
      this.#pingedAt = this.#clock.now();
      this.#socket?.send(PING);
    }
    switch (message.type) {
      case "state":
        this.#failures = 0;
        this.#skew = message.now - this.#clock.now();
        this.#listener.state(message);
        break;
      case "patch":
        this.#listener.patch(message.patch);
        break;
      case "answer":
        this.#unanswered.get(message.id)?.(message.outcome, message.patch);
        this.#unanswered.delete(message.id);
        break;
      case "time":
        this.#setClock(message.now);
        break;
      case "bye":
        this.#down(message);
        break;
      case "pong":
    }
  }

  #setClock(now: number): void {
    const heardAt = this.#clock.now();
    const tookMs = heardAt - (this.#timeAskedAt ?? -Infinity);
    // A slow answer was slow on one of its ways, and doesn't tell on which. It is trusted only to show a jump.
    if (tookMs < UNANSWERED_MS) this.#skew = Math.round(now + tookMs / 2 - heardAt);
    else if (Math.abs(now - this.now()) > ANSWER_MS) this.#skew = now - heardAt;
  }

  #test(message: string): void {
    this.#state = "testing";
    this.#after(ANSWER_MS, () => this.#down(null));
    this.#socket?.send(message);
  }

  #after(ms: number, callback: () => void): void {
    const at = this.#clock.now() + ms;
    this.#timer.cancel();
    this.#timer = { at, cancel: this.#clock.at(at, callback) };
  }

  #drop(state: "down" | "closed"): void {
    const socket = this.#socket;
    this.#state = state;
    this.#socket = this.#timeAskedAt = null;
    this.#timer.cancel();
    this.#unanswered.clear();
    if (socket === null) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #down(error: ErrorBody | null): void {
    this.#drop("down");
    const isEager = ++this.#failures <= EAGER_TRIES && error?.error !== "over-quota";
    const delay = isEager ? Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LAST_RETRY_MS) : SLOW_RETRY_MS;
    // The jitter spreads out the clients that reconnect after a restart.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.#open());
    this.#listener.down(error, this.#failures);
  }
}
