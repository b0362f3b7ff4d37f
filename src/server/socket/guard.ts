// Drops a connection that sends too much or reads too little. It works below Socket.IO, so that everything counts.
import type { IncomingMessage } from "node:http";
import type { Socket } from "socket.io";
import type { RawData, WebSocket } from "ws";
import type { ClientEvents, ServerEvents } from "../../protocol/messages.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { RateLimiter } from "../limits/limiters.ts";
import { SECOND, tooManyParts } from "../limits/limits.ts";
import type { Share } from "../limits/share.ts";
import type { Packet } from "./view-diff.ts";

export type TableSocket = Socket<ClientEvents, ServerEvents>;

/** A long message counts once more for each so many bytes. */
const BYTES_PER_MESSAGE = 1024;
/** A table's sockets together may send this many times a socket's rate. Beyond that, each may send this much less. */
const CROWD = 2.5;
const IN_A_CROWD = 1 / 50;
/** What may wait for a client once the system's own buffers are full, and the least that a message counts for. */
const BACKLOG_BYTES = 2_000_000;
const LEAST_BYTES = 4000;
const ENGINE_MESSAGE = "4";

/** The rates at which a node's sockets may send. */
export class MessageRates {
  readonly #perSecond: number;
  readonly #own: RateLimiter<object>;
  readonly #crowd: RateLimiter<object>;
  readonly #inCrowd: RateLimiter<object>;

  constructor({ limits: { messagesPerSecond }, clock }: Context) {
    this.#perSecond = messagesPerSecond;
    this.#own = new RateLimiter(messagesPerSecond, SECOND, clock);
    this.#crowd = new RateLimiter(messagesPerSecond * CROWD, SECOND, clock);
    this.#inCrowd = new RateLimiter(Math.ceil(messagesPerSecond * IN_A_CROWD), SECOND, clock);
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

export function reject(socket: TableSocket, error: ApiError, { metrics }: Context): void {
  metrics.refusals.inc({ code: error.code });
  socket.emit("bye", error.body);
  socket.disconnect(true);
}

/** Watches one connection. */
export class Guard {
  /** Pays for what is sent. Those with the same share are a crowd; until they have one, all such sockets are. */
  share: Share | null = null;
  readonly #webSocket: WebSocket;
  readonly #request: IncomingMessage;
  readonly #rates: MessageRates;
  readonly #context: Context;
  #socket: TableSocket | null = null;
  /** What is in Engine.IO's queue. */
  #backlog = 0;
  #dropped = false;

  constructor(webSocket: WebSocket, request: IncomingMessage, rates: MessageRates, context: Context) {
    this.#webSocket = webSocket;
    this.#request = request;
    this.#rates = rates;
    this.#context = context;
    const received = (data: RawData): void => {
      if (this.#dropped) return;
      if (!rates.take(this, this.share ?? rates, (data as Buffer).length)) this.drop("flood");
      const excess = tooManyParts(data as Buffer);
      if (excess !== null) this.drop("flood", new ApiError("too-large", excess));
    };
    webSocket.on("message", received).on("pong", received);
    webSocket.on("ping", (data) => {
      received(data);
      this.#sending(data.length);
    });
  }

  watch(socket: TableSocket): void {
    this.#socket = socket;
    socket.conn.on("drain", () => (this.#backlog = 0));
    socket.conn.on("packetCreate", ({ data = "" }: { data?: string }) => {
      this.#sending(data.length);
      this.#backlog += Math.max(LEAST_BYTES, data.length);
    });
  }

  /** Engine.IO's queue keeps each packet alive until a full collection, so one that needn't wait goes round it. */
  send(packet: Packet): void {
    if (this.#backlog > 0) {
      this.#socket?.conn.write(packet);
      return;
    }
    this.#sending(packet.length);
    this.#webSocket.send(ENGINE_MESSAGE + packet);
  }

  /** The last message moved the game on, so it doesn't count. */
  refund(): void {
    this.#rates.refund(this, this.share ?? this.#rates);
  }

  drop(reason: "flood" | "not-reading", error?: ApiError): void {
    if (this.#dropped) return;
    this.#dropped = true;
    this.#context.metrics.dropped.inc({ reason });
    this.#context.log.warn({ reason }, "dropped a socket");
    // Thousands more may have arrived with this one.
    this.#webSocket.removeAllListeners("message");
    if (reason === "flood" && this.#socket !== null && this.#webSocket.bufferedAmount === 0) {
      reject(this.#socket, error ?? new ApiError("too-fast"), this.#context);
      // A closing handshake would mean reading the rest of the flood.
      this.#request.socket.destroySoon();
    } else {
      this.#webSocket.terminate();
    }
  }

  #sending(bytes: number): void {
    if (this.#backlog + this.#webSocket.bufferedAmount > BACKLOG_BYTES) this.drop("not-reading");
    this.share?.spendBytes(bytes);
  }
}
