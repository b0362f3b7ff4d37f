// Lets sockets in, within the limits, and gives each a session at its table.
import type { IncomingMessage, Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { WebSocketServer, type ServerOptions } from "ws";
import { isObject } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import { PROTOCOL } from "../../protocol/messages.ts";
import { handshakeSchema } from "../../protocol/schemas.ts";
import { playerWithKey } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { ApiError, toApiError } from "../errors.ts";
import { ConnectionLimiter, RateLimiter, RefusalDelay } from "../limits/limiters.ts";
import { MINUTE, SECOND } from "../limits/limits.ts";
import { hashOf } from "../tables/secrets.ts";
import type { LoadedTable } from "../tables/loaded-table.ts";
import type { TableService } from "../tables/table-service.ts";
import type { Io } from "./cluster-sync.ts";
import { Guard, MessageRates, reject, type TableSocket } from "./guard.ts";
import { Broadcast, SocketSession } from "./session.ts";

/** Real clients split a message into a few frames at most. Each frame costs time, and only a whole message is counted. */
const LEAST_BYTES_PER_FRAME = 512;

/** About what libraries spend on opening and closing a socket. */
const CONNECT_MS = 3;

export interface SocketOptions {
  readonly build: string;
  readonly addressOf: (request: IncomingMessage) => string;
}

export class SocketServer {
  readonly io: Io;
  readonly #context: Context;
  readonly #options: SocketOptions;
  readonly #service: TableService;
  readonly #broadcasts = new Map<LoadedTable, Broadcast>();
  readonly #openByAddress: ConnectionLimiter;
  readonly #connects: RateLimiter<string>;
  readonly #refusalDelay = new RefusalDelay();
  readonly #guards = new WeakMap<IncomingMessage, Guard>();
  readonly #unpushed: Broadcast[] = [];

  constructor(server: HttpServer, context: Context, service: TableService, options: SocketOptions) {
    const { limits, clock, metrics } = context;
    this.#context = context;
    this.#options = options;
    this.#service = service;
    this.#openByAddress = new ConnectionLimiter(limits.socketsPerAddress);
    this.#connects = new RateLimiter(limits.connectsPerMinute, MINUTE, clock);
    this.io = new Server(server, {
      // Polling would need sticky sessions.
      transports: ["websocket"],
      serveClient: false,
      wsEngine: this.#guardedEngine(),
      // Other upgrades are answered as plain requests.
      destroyUpgrade: false,
      maxHttpBufferSize: limits.messageBytes,
      connectTimeout: 10 * SECOND,
      pingInterval: 25 * SECOND,
      pingTimeout: 15 * SECOND,
      allowRequest: (request, decide) => {
        const refusal = this.#refusalOf(request);
        if (refusal === null) {
          decide(null, true);
          return;
        }
        metrics.refusals.inc({ code: refusal.code });
        // Until it is answered, nothing else listens for the connection's errors.
        request.socket.on("error", () => undefined);
        const delay = refusal.code === "too-fast" ? this.#refusalDelay.pass() : Promise.resolve();
        void delay.then(() => decide(refusal.message, false));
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

  /** Engine.IO makes its WebSocket server from this class, which gives each connection a guard. */
  #guardedEngine(): typeof WebSocketServer {
    const [context, guards, rates] = [this.#context, this.#guards, new MessageRates(this.#context)];
    const maxFragments = Math.ceil(context.limits.messageBytes / LEAST_BYTES_PER_FRAME);
    class GuardedServer extends WebSocketServer {
      constructor(options: ServerOptions) {
        super({ ...options, maxFragments });
      }

      override handleUpgrade(...[request, stream, head, upgraded]: Parameters<WebSocketServer["handleUpgrade"]>): void {
        super.handleUpgrade(request, stream, head, (webSocket) => {
          guards.set(request, new Guard(webSocket, request, rates, context));
          upgraded(webSocket, request);
        });
      }
    }
    return GuardedServer as typeof WebSocketServer;
  }

  #connected(socket: TableSocket): void {
    const context = this.#context;
    const guard = this.#guards.get(socket.request);
    if (guard === undefined) throw new Error("A socket has no guard.");
    guard.watch(socket);
    // A client that leaves the namespace could otherwise join it again and again over one connection.
    socket.once("disconnect", () => setImmediate(() => socket.conn.close()));

    const opening = this.#openSession(socket, guard).catch((error: unknown) => {
      reject(socket, toApiError(error, context.report), context);
      return null;
    });
    socket.on("time", (answer: unknown) => {
      if (typeof answer === "function") (answer as (now: number) => void)(context.clock.now());
    });
    socket.on("request", (message, answer) => {
      void opening.then((session) => session?.request(message, typeof answer === "function" ? answer : null));
    });
  }

  async #openSession(socket: TableSocket, guard: Guard): Promise<SocketSession | null> {
    const { tables } = this.#service;
    const { build } = this.#options;
    const auth: unknown = socket.handshake.auth;
    // Socket.IO would keep it, at any size, as long as the socket.
    socket.handshake.auth = {};
    // Before the rest, which another protocol may spell differently.
    if (isObject(auth) && typeof auth.protocol === "number" && auth.protocol !== PROTOCOL) {
      throw new ApiError("outdated");
    }
    const handshake = check(handshakeSchema, auth);
    const table = await tables.acquire(handshake.table);
    const key = handshake.token === undefined ? null : hashOf(handshake.token);
    const player = key === null ? null : playerWithKey(table.runner.state, key)?.id;
    if (socket.disconnected || player === undefined || !table.sockets.open(player)) {
      tables.release(table);
      if (socket.disconnected) return null;
      if (player === undefined) throw new ApiError("unknown-player");
      await this.#refusalDelay.pass();
      throw new ApiError("table-full");
    }

    table.shareOf(player).spendTime(CONNECT_MS);
    const client = { socket, guard, key, reload: (handshake.build ?? build) !== build };
    const broadcast = this.#broadcasts.get(table) ?? new Broadcast(table, this.#pushSoon);
    const session = new SocketSession(client, broadcast, this.#context, this.#service);
    this.#broadcasts.set(table, broadcast);
    broadcast.sessions.add(session);
    socket.once("disconnect", () => {
      table.sockets.close(player);
      broadcast.sessions.delete(session);
      if (broadcast.sessions.size === 0) {
        broadcast.close();
        this.#broadcasts.delete(table);
      }
      session.leave().then(() => tables.release(table), this.#context.report);
    });
    await session.begin();
    return session;
  }

  /** Waiting for the end of this turn of the event loop lets the mover's own patch go with its answer. */
  readonly #pushSoon = (broadcast: Broadcast): void => {
    if (this.#unpushed.push(broadcast) === 1) setImmediate(this.#pushAll);
  };

  readonly #pushAll = (): void => {
    for (const broadcast of this.#unpushed.splice(0)) broadcast.push();
  };
}
