// Lets sockets in, within the limits, and gives each a session at its table.
import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { isObject } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import { PROTOCOL } from "../../protocol/messages.ts";
import { handshakeSchema } from "../../protocol/schemas.ts";
import { playerWithKey } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { ApiError, toApiError } from "../errors.ts";
import { ConnectionLimiter, RateLimiter } from "../limits/limiters.ts";
import { MINUTE, SECOND } from "../limits/limits.ts";
import { hashOf } from "../tables/secrets.ts";
import type { OpenTable } from "../tables/table-cache.ts";
import type { TableService } from "../tables/table-service.ts";
import type { Io } from "./cluster-sync.ts";
import { Broadcast, dropIfUnread, reject, SocketSession, type TableSocket } from "./session.ts";

/** What each player gets even at a full table. More than one, since a dead socket lingers until it misses a ping. */
const RESERVED_SOCKETS = 3;

export interface SocketOptions {
  readonly build: string;
  readonly addressOf: (request: IncomingMessage) => string;
}

export class SocketServer {
  readonly io: Io;
  readonly #context: Context;
  readonly #options: SocketOptions;
  readonly #service: TableService;
  readonly #broadcasts = new Map<OpenTable, Broadcast>();
  readonly #openByAddress: ConnectionLimiter;
  readonly #connects: RateLimiter<string>;
  readonly #messages: RateLimiter<string>;
  readonly #unpushed: Broadcast[] = [];

  constructor(server: HttpServer, context: Context, service: TableService, options: SocketOptions) {
    const { limits, clock, metrics } = context;
    this.#context = context;
    this.#options = options;
    this.#service = service;
    this.#openByAddress = new ConnectionLimiter(limits.socketsPerAddress);
    this.#connects = new RateLimiter(limits.connectsPerMinute, MINUTE, clock);
    this.#messages = new RateLimiter(limits.messagesPerSecond, SECOND, clock);
    this.io = new Server(server, {
      // Polling would need sticky sessions.
      transports: ["websocket"],
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      connectTimeout: 10 * SECOND,
      pingInterval: 25 * SECOND,
      pingTimeout: 15 * SECOND,
      allowRequest: (request, decide) => {
        const refusal = this.#refusalOf(request);
        if (refusal !== null) metrics.refusals.inc({ code: refusal.code });
        decide(refusal?.message, refusal === null);
      },
    });
    this.io.on("connection", (socket) => this.#connected(socket));
    service.tables.on("dropped", (table, reason) => {
      for (const session of this.#broadcasts.get(table)?.sessions ?? []) session.reject(reason);
    });
    metrics.gauge("sockets", "Open sockets.", () => this.io.engine.clientsCount);
  }

  /** Sends what is due and disconnects everyone. It closes the HTTP server too, and resolves when its last connection has ended. */
  async close(): Promise<void> {
    this.#pushAll();
    for (const socket of this.io.sockets.sockets.values()) socket.disconnect(true);
    await this.io.close();
  }

  #refusalOf(request: IncomingMessage): ApiError | null {
    if (this.#context.closing.aborted) return new ApiError("unavailable");
    const address = this.#options.addressOf(request);
    if (!this.#openByAddress.open(address)) return new ApiError("too-fast");
    request.socket.once("close", () => this.#openByAddress.close(address));
    return this.#connects.take(address) ? null : new ApiError("too-fast");
  }

  #connected(socket: TableSocket): void {
    const context = this.#context;
    // A client that leaves the namespace could otherwise join it again and again over one connection.
    socket.once("disconnect", () => setImmediate(() => socket.conn.close()));
    socket.conn.on("packet", () => this.#count(socket));

    const opening = this.#openSession(socket).catch((error: unknown) => {
      reject(socket, toApiError(error, context.report), context);
      return null;
    });
    socket.on("time", (answer: unknown) => {
      if (typeof answer === "function") (answer as (now: number) => void)(context.clock.now());
    });
    socket.on("request", (message, answer) => {
      opening
        .then(async (session) => {
          const moved = await session?.answer(message, typeof answer === "function" ? answer : null);
          if (moved) this.#messages.refund(socket.id);
        })
        .catch(context.report);
    });
  }

  #count(socket: TableSocket): void {
    const context = this.#context;
    dropIfUnread(socket, context);
    if (this.#messages.take(socket.id) || socket.disconnected) return;
    context.metrics.dropped.inc({ reason: "flood" });
    context.log.warn("dropped a socket that flooded");
    reject(socket, new ApiError("too-fast"), context);
    // A closing handshake would mean reading the rest of the flood.
    socket.request.socket.destroySoon();
  }

  async #openSession(socket: TableSocket): Promise<SocketSession | null> {
    const { tables } = this.#service;
    const { build } = this.#options;
    const { report } = this.#context;
    const auth: unknown = socket.handshake.auth;
    // Before the rest, which another protocol may spell differently.
    if (isObject(auth) && typeof auth.protocol === "number" && auth.protocol !== PROTOCOL) {
      throw new ApiError("outdated");
    }
    const handshake = check(handshakeSchema, auth);
    const table = await tables.acquire(handshake.table);
    const key = handshake.token === undefined ? null : hashOf(handshake.token);
    if (socket.disconnected || !this.#hasFreeSocket(table, key)) {
      tables.release(table);
      if (socket.disconnected) return null;
      throw new ApiError("table-full");
    }

    const reload = (handshake.build ?? build) !== build;
    const broadcast = this.#broadcasts.get(table) ?? new Broadcast(table, this.#pushSoon);
    const session = new SocketSession(socket, broadcast, { key, reload }, this.#context, this.#service);
    this.#broadcasts.set(table, broadcast);
    broadcast.sessions.add(session);
    socket.once("disconnect", () => {
      broadcast.sessions.delete(session);
      if (broadcast.sessions.size === 0) {
        broadcast.close();
        this.#broadcasts.delete(table);
      }
      session.leave().then(() => tables.release(table), report);
    });
    await session.begin();
    return session;
  }

  /** Nobody can shut out the players: watchers get half of the sockets, and a player always gets a few. */
  #hasFreeSocket(table: OpenTable, key: string | null): boolean {
    const { socketsPerTable } = this.#context.limits;
    const taken = this.#broadcasts.get(table)?.sessions.size ?? 0;
    if (socketsPerTable === 0 || taken < (key === null ? socketsPerTable / 2 : socketsPerTable)) return true;
    const player = key === null ? undefined : playerWithKey(table.runner.state, key);
    return player !== undefined && (table.presence.get(player.id)?.sockets ?? 0) < RESERVED_SOCKETS;
  }

  /** Waiting for the end of this turn of the event loop lets the mover's own patch go with its answer. */
  readonly #pushSoon = (broadcast: Broadcast): void => {
    if (this.#unpushed.push(broadcast) === 1) setImmediate(this.#pushAll);
  };

  readonly #pushAll = (): void => {
    for (const broadcast of this.#unpushed.splice(0)) {
      try {
        broadcast.push();
      } catch (error) {
        this.#context.report(error);
      }
    }
  };
}
