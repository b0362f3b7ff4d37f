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
/** A socket that is silent for this long after a request is dead, as after a change of network. */
const SILENCE_MS = 6000;

export class ReconnectingSocket {
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #clock: Clock;
  readonly #listener: SocketListener;
  #failures = 0;
  #closed = false;
  #closeReason: ErrorBody | null = null;
  #cancelRetry: (() => void) | null = null;
  #cancelWatchdog: (() => void) | null = null;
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
    this.#socket.on("state", (welcome) => {
      this.#stopWatchdog();
      this.#failures = 0;
      this.#skew = welcome.now - clock.now();
      listener.state(welcome);
    });
    this.#socket.on("patch", (patch) => {
      this.#stopWatchdog();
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
    this.#startWatchdog();
    this.#socket.emit("request", request, (outcome, patch) => {
      this.#stopWatchdog();
      answer(outcome, patch);
    });
  }

  /** Tries again at once if the socket is down; otherwise tests it, and sets the clock by the answer. */
  check(): void {
    if (this.#cancelRetry !== null) this.#reopen();
    if (!this.#socket.connected) return;
    const askedAt = this.#clock.now();
    this.#startWatchdog();
    this.#socket.emit("time", (now) => {
      this.#stopWatchdog();
      this.#skew = Math.round(now - (askedAt + this.#clock.now()) / 2);
    });
  }

  close(): void {
    this.#closed = true;
    this.#cancelRetry?.();
    this.#cancelRetry = null;
    this.#stopWatchdog();
    this.#socket.disconnect();
  }

  #startWatchdog(): void {
    this.#cancelWatchdog ??= this.#clock.at(this.#clock.now() + SILENCE_MS, () => this.#socket.disconnect());
  }

  #stopWatchdog(): void {
    this.#cancelWatchdog?.();
    this.#cancelWatchdog = null;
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
