// Lets sockets in, within the limits, and gives each its visit to a table.
import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { isObject } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import { PROTOCOL, type ClientEvents, type ServerEvents } from "../../protocol/messages.ts";
import { handshakeSchema } from "../../protocol/schemas.ts";
import { playerWithKey } from "../../table/state.ts";
import { RateLimiter } from "../limits/rate-limiter.ts";
import type { Context } from "../context.ts";
import type { TableService } from "../tables/table-service.ts";
import { ApiError, toApiError } from "../errors.ts";
import { MINUTE, SECOND } from "../limits/limits.ts";
import type { NodeEvents } from "./cluster-sync.ts";
import type { Presence } from "../tables/presence.ts";
import { Broadcast } from "./broadcast.ts";
import { hashOf } from "../tables/secrets.ts";
import type { OpenTable, TableCache } from "../tables/table-cache.ts";
import { ConnectionLimiter } from "../limits/connection-limiter.ts";
import { dropIfUnread, turnAway, SocketSession, type TableSocket, type SessionServices } from "./session.ts";

export type Io = Server<ClientEvents, ServerEvents, NodeEvents>;

/** What each player gets even at a full table. More than one, since a dead socket lingers until it misses a ping. */
const SURE_SOCKETS = 3;

export interface SocketOptions {
  readonly tables: TableCache;
  readonly desk: TableService;
  readonly presence: Presence;
  readonly build: string;
  readonly addressOf: (request: IncomingMessage) => string;
}

export class SocketServer {
  readonly io: Io;
  readonly #context: Context;
  readonly #options: SocketOptions;
  readonly #services: SessionServices;
  readonly #rooms = new Map<OpenTable, Broadcast>();
  readonly #openFrom: ConnectionLimiter;
  readonly #connects: RateLimiter<string>;
  readonly #messages: RateLimiter<string>;
  readonly #unpushed: Broadcast[] = [];

  constructor(server: HttpServer, context: Context, options: SocketOptions) {
    const { limits, clock, metrics } = context;
    this.#context = context;
    this.#options = options;
    this.#services = { context, desk: options.desk, presence: options.presence };
    this.#openFrom = new ConnectionLimiter(limits.socketsPerAddress);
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
    options.tables.on("dropped", (table, reason) => {
      for (const visit of this.#rooms.get(table)?.visits ?? []) visit.turnAway(reason);
    });
    metrics.gauge("sockets", "Open sockets.", () => this.io.engine.clientsCount);
  }

  /** Sends what is due and hangs up. It closes the HTTP server too, and resolves when its last connection has ended. */
  async close(): Promise<void> {
    this.#pushAll();
    for (const socket of this.io.sockets.sockets.values()) socket.disconnect(true);
    await this.io.close();
  }

  #refusalOf(request: IncomingMessage): ApiError | null {
    if (this.#context.closing.aborted) return new ApiError("unavailable");
    const address = this.#options.addressOf(request);
    if (!this.#openFrom.open(address)) return new ApiError("too-fast");
    request.socket.once("close", () => this.#openFrom.close(address));
    return this.#connects.take(address) ? null : new ApiError("too-fast");
  }

  #connected(socket: TableSocket): void {
    const context = this.#context;
    // A client that leaves the namespace could otherwise join it again and again over one connection.
    socket.once("disconnect", () => setImmediate(() => socket.conn.close()));
    socket.conn.on("packet", () => this.#count(socket));

    const visiting = this.#visit(socket).catch((error: unknown) => {
      turnAway(socket, toApiError(error, context.report), context);
      return null;
    });
    socket.on("time", (answer: unknown) => {
      if (typeof answer === "function") (answer as (now: number) => void)(context.clock.now());
    });
    socket.on("request", (message, answer) => {
      visiting
        .then(async (visit) => {
          const moved = await visit?.answer(message, typeof answer === "function" ? answer : null);
          if (moved) this.#messages.giveBack(socket.id);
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
    turnAway(socket, new ApiError("too-fast"), context);
    // Closing politely would mean reading the rest of the flood.
    socket.request.socket.destroySoon();
  }

  async #visit(socket: TableSocket): Promise<SocketSession | null> {
    const { tables, build } = this.#options;
    const { report } = this.#context;
    const auth: unknown = socket.handshake.auth;
    // Before the rest, which another protocol may spell differently.
    if (isObject(auth) && typeof auth.protocol === "number" && auth.protocol !== PROTOCOL) {
      throw new ApiError("outdated");
    }
    const handshake = check(handshakeSchema, auth);
    const table = await tables.acquire(handshake.table);
    const key = handshake.token === undefined ? null : hashOf(handshake.token);
    if (socket.disconnected || !this.#hasRoom(table, key)) {
      tables.release(table);
      if (socket.disconnected) return null;
      throw new ApiError("table-full");
    }

    const room = this.#rooms.get(table) ?? new Broadcast(table, this.#pushSoon);
    const visit = new SocketSession(socket, room, key, (handshake.build ?? build) !== build, this.#services);
    this.#rooms.set(table, room);
    room.visits.add(visit);
    socket.once("disconnect", () => {
      room.visits.delete(visit);
      if (room.visits.size === 0) {
        room.close();
        this.#rooms.delete(table);
      }
      visit.leave().then(() => tables.release(table), report);
    });
    await visit.begin();
    return visit;
  }

  /** Nobody can shut out the players: passers-by get half of the places, and a player always gets a few. */
  #hasRoom(table: OpenTable, key: string | null): boolean {
    const { socketsPerTable } = this.#context.limits;
    const taken = this.#rooms.get(table)?.visits.size ?? 0;
    if (socketsPerTable === 0 || taken < (key === null ? socketsPerTable / 2 : socketsPerTable)) return true;
    const player = key === null ? undefined : playerWithKey(table.runner.state, key);
    return player !== undefined && (table.attendance.get(player.id)?.sockets ?? 0) < SURE_SOCKETS;
  }

  /** Waiting for the end of this turn of the event loop lets the mover's own patch go with its answer. */
  readonly #pushSoon = (room: Broadcast): void => {
    if (this.#unpushed.push(room) === 1) setImmediate(this.#pushAll);
  };

  readonly #pushAll = (): void => {
    for (const room of this.#unpushed.splice(0)) {
      try {
        room.push();
      } catch (error) {
        this.#context.report(error);
      }
    }
  };
}
