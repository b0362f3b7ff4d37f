import { io, type Socket } from "socket.io-client";
import type { ClientEvents, ErrorBody, Handshake, ServerEvents } from "../protocol/messages.ts";
import type { Patch } from "../protocol/patch.ts";
import type { Outcome, Request } from "../table/commands.ts";
import type { Clock } from "../table/runner.ts";

export interface SocketListener extends Pick<ServerEvents, "state" | "patch"> {
  /** The socket closed, or couldn't be opened. `error` is the server's reason, if it gave one. */
  down(error: ErrorBody | null): void;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** A socket is tested when it has been quiet for so long, or sooner if a request is unanswered. */
const QUIET_MS = 5000;
const UNANSWERED_MS = 1500;
/** One that doesn't answer the test within this time is dead, as after a change of network. */
const ANSWER_MS = 4500;

export class ReconnectingSocket {
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #clock: Clock;
  readonly #listener: SocketListener;
  #failures = 0;
  #closed = false;
  #closeReason: ErrorBody | null = null;
  #cancelRetry: (() => void) | null = null;
  /** When the socket will be tested, or given up if it is being tested. */
  #watchdog: { readonly at: number; readonly cancel: () => void } | null = null;
  #testing = false;
  #skew = 0;

  constructor(base: string, auth: Handshake, clock: Clock, listener: SocketListener) {
    this.#clock = clock;
    this.#listener = listener;
    const { origin } = new URL(base);
    // Socket.IO's own reconnection stops for good when a server closes or refuses a socket, as a draining one does.
    this.#socket = io(origin, {
      path: `${base.slice(origin.length)}/socket.io`,
      transports: ["websocket"],
      auth,
      forceNew: true,
      reconnection: false,
      timeout: 10_000,
    });
    this.#socket.on("connect", () => this.#heard());
    this.#socket.on("state", (welcome) => {
      this.#heard();
      this.#failures = 0;
      this.#skew = welcome.now - clock.now();
      listener.state(welcome);
    });
    this.#socket.on("patch", (patch) => {
      this.#heard();
      listener.patch(patch);
    });
    this.#socket.on("bye", (error) => (this.#closeReason = error));
    this.#socket.on("disconnect", () => this.#down(this.#closeReason));
    this.#socket.on("connect_error", (error: Error & { data?: ErrorBody }) => this.#down(error.data ?? null));
  }

  /** The time on the server's clock. */
  now(): number {
    return this.#clock.now() + this.#skew;
  }

  request(request: Request, answer: (outcome: Outcome, patch?: Patch) => void): void {
    const testAt = this.#clock.now() + UNANSWERED_MS;
    if (!this.#testing && testAt < (this.#watchdog?.at ?? Infinity)) this.#watch(testAt, () => this.check());
    this.#socket.emit("request", request, (outcome, patch) => {
      this.#heard();
      answer(outcome, patch);
    });
  }

  /** Tries again at once if the socket is down; otherwise tests it, and sets the clock by the answer. */
  check(): void {
    if (this.#cancelRetry !== null) this.#reopen();
    if (!this.#socket.connected || this.#testing) return;
    const askedAt = this.#clock.now();
    this.#testing = true;
    this.#watch(askedAt + ANSWER_MS, () => this.#socket.disconnect());
    this.#socket.emit("time", (now) => {
      this.#heard();
      // A slow answer was slow on one of its ways, and doesn't tell on which.
      const answeredAt = this.#clock.now();
      if (answeredAt - askedAt < UNANSWERED_MS) this.#skew = Math.round(now - (askedAt + answeredAt) / 2);
    });
  }

  close(): void {
    this.#closed = true;
    this.#cancelRetry?.();
    this.#cancelRetry = null;
    this.#stopWatchdog();
    this.#socket.disconnect();
  }

  #heard(): void {
    this.#testing = false;
    if (!this.#closed) this.#watch(this.#clock.now() + QUIET_MS, () => this.check());
  }

  #watch(at: number, callback: () => void): void {
    this.#watchdog?.cancel();
    this.#watchdog = { at, cancel: this.#clock.at(at, callback) };
  }

  #stopWatchdog(): void {
    this.#watchdog?.cancel();
    this.#watchdog = null;
    this.#testing = false;
  }

  #down(error: ErrorBody | null): void {
    if (this.#closed || this.#cancelRetry !== null) return;
    this.#stopWatchdog();
    this.#closeReason = null;
    // The jitter spreads out the clients that reconnect after a restart.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#cancelRetry = this.#clock.at(this.#clock.now() + delay, () => this.#reopen());
    // Anything still buffered would be sent out of turn on the next socket.
    this.#socket.sendBuffer = [];
    this.#listener.down(error);
  }

  #reopen(): void {
    this.#socket.disconnect();
    this.#cancelRetry?.();
    this.#cancelRetry = null;
    this.#socket.connect();
  }
}
