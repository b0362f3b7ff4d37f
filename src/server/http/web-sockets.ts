// Accepts WebSockets, and drops those whose other end is dead or doesn't read.
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { ApiError, toApiError } from "../../host/errors.ts";
import { SECOND } from "../../host/limits.ts";
import type { Channel, TableId } from "../../host/ports.ts";
import { Socket, socketTable, type Sockets } from "../../host/sockets.ts";
import type { NodeContext } from "../context.ts";
import { isWebSocket, refuseOn } from "./connections.ts";

/** Real clients split a message into a few frames at most. Each frame costs time, and only a whole message is counted. */
const LEAST_BYTES_PER_FRAME = 512;
/** What may wait for a client once the system's own buffers are full, and the least that a message counts for. */
const BACKLOG_BYTES = 2_000_000;
const LEAST_BYTES = 4000;
/** A socket is pinged after so many beats of silence, and dropped after one more. */
const BEAT_MS = 15 * SECOND;
const QUIET_BEATS = 2;

/** A page or program of protocol 1 can be told only in its own framing, which is Socket.IO's, that it must be updated. */
function sayOutdated(webSocket: WebSocket): void {
  const { body } = new ApiError("outdated");
  webSocket.send('0{"sid":"outdated","upgrades":[],"pingInterval":1000,"pingTimeout":1000,"maxPayload":10000}');
  webSocket.once("message", () => webSocket.send(`44${JSON.stringify({ message: body.message, data: body })}`));
  setTimeout(() => webSocket.terminate(), 5 * SECOND).unref();
}

class Connection implements Channel {
  readonly socket: Socket;
  readonly #webSocket: WebSocket;
  readonly #stream: Duplex;
  readonly #context: NodeContext;
  #backlog = 0;
  #silentBeats = 0;

  constructor(webSocket: WebSocket, stream: Duplex, table: TableId, sockets: Sockets, context: NodeContext) {
    this.#webSocket = webSocket;
    this.#stream = stream;
    this.#context = context;
    this.socket = new Socket(this, table, sockets);
    const heard = (data: Buffer): void => {
      this.#silentBeats = 0;
      if (this.socket.heard(data.length)) this.#queue(data.length);
    };
    webSocket.on("ping", heard).on("pong", heard);
    webSocket.on("message", (data: Buffer, isBinary) => {
      this.#silentBeats = 0;
      this.socket.received(isBinary ? null : data.toString(), data.length);
    });
  }

  send(text: string): void {
    this.#queue(text.length);
    this.#webSocket.send(text);
  }

  close(abruptly: boolean): void {
    this.#webSocket.close(1000);
    // A closing handshake would mean reading the rest of a flood.
    if (abruptly) this.#stream.end(() => this.#stream.destroy());
  }

  beat(): void {
    if (++this.#silentBeats === QUIET_BEATS) this.#webSocket.ping();
    else if (this.#silentBeats > QUIET_BEATS) this.#webSocket.terminate();
  }

  #queue(bytes: number): void {
    this.#backlog = this.#webSocket.bufferedAmount === 0 ? 0 : this.#backlog + Math.max(LEAST_BYTES, bytes);
    if (this.#backlog <= BACKLOG_BYTES || this.#stream.destroyed) return;
    this.#context.metrics.dropped.inc({ reason: "not-reading" });
    this.#webSocket.terminate();
  }
}

/** `admit` gives a request's address, or throws if the request is not for this site. */
export function acceptWebSockets(
  server: Server,
  context: NodeContext,
  sockets: Sockets,
  admit: (request: IncomingMessage) => string,
): void {
  const { limits, metrics, closing, report, refused } = context;
  const upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
    maxFragments: Math.ceil(limits.messageBytes / LEAST_BYTES_PER_FRAME),
  });
  const connections = new Set<Connection>();
  const heart = setInterval(() => connections.forEach((connection) => connection.beat()), BEAT_MS);
  closing.addEventListener("abort", () => clearInterval(heart));
  metrics.gauge("sockets", "Open sockets.", () => connections.size);

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { url = "" } = request;
    const table = socketTable(url);
    const release = await sockets.admit(admit(request));
    if (stream.destroyed) release();
    else stream.once("close", release);
    if (table === undefined && !url.startsWith("/socket.io/")) throw new ApiError("not-found");
    upgrader.handleUpgrade(request, stream, head, (webSocket) => {
      // A close follows any error.
      webSocket.on("error", () => undefined);
      if (table === undefined) {
        sayOutdated(webSocket);
        return;
      }
      const connection = new Connection(webSocket, stream, table, sockets, context);
      connections.add(connection);
      webSocket.on("close", () => {
        connections.delete(connection);
        connection.socket.closed();
      });
    });
  }

  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!isWebSocket(request)) return;
    // Until it is answered, nothing else listens for the connection's errors.
    stream.on("error", () => undefined);
    upgrade(request, stream, head).catch((error: unknown) => {
      const refusal = toApiError(error, report);
      refused(refusal.code);
      refuseOn(stream, refusal);
    });
  });
}
