// An object's WebSockets. They stay open while it hibernates, and each carries what it needs to go on afterwards.
import type { ObjectState, ServerSocket } from "cloudflare:workers";
import { ApiError } from "../host/errors.ts";
import { SECOND } from "../host/limits.ts";
import type { TableId } from "../host/ports.ts";
import { Socket, type SocketMemo, type Sockets } from "../host/sockets.ts";
import { PING, PONG } from "../protocol/messages.ts";
import { addressOf } from "./serve.ts";

/** A client that pings is dead once it hasn't for this long. A browser lets a hidden tab do so once a minute. */
const SILENT_MS = 90 * SECOND;

interface Attachment {
  readonly table: TableId;
  readonly build: string;
  readonly memo: SocketMemo | null;
}

export class ObjectSockets {
  readonly #state: ObjectState;
  readonly #sockets: Sockets;
  readonly #open = new Map<ServerSocket, { readonly socket: Socket; readonly release?: () => void }>();

  constructor(state: ObjectState, sockets: Sockets) {
    this.#state = state;
    this.#sockets = sockets;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  async accept(request: Request, table: TableId): Promise<Response> {
    const release = await this.#sockets.admit(addressOf(request));
    const { 0: client, 1: server } = new WebSocketPair();
    this.#state.acceptWebSocket(server);
    this.#attach(server, table, undefined, release);
    return new Response(null, { status: 101, webSocket: client });
  }

  /** Takes up the sockets that outlasted hibernation. The runtime no longer lists one that is `closing`. */
  async restore(closing?: ServerSocket): Promise<void> {
    for (const webSocket of new Set([...this.#state.getWebSockets(), ...(closing ? [closing] : [])])) {
      if (this.#open.has(webSocket)) continue;
      const attachment = webSocket.deserializeAttachment() as Attachment | null;
      // After an upgrade it connects again, and so hears of the new page.
      if (attachment?.memo && attachment.build === this.#sockets.build)
        this.#attach(webSocket, attachment.table, attachment.memo);
      else this.#close(webSocket);
    }
    await Promise.all([...this.#open.values()].map(({ socket }) => socket.opened()));
  }

  dropSilent(): void {
    for (const [webSocket, { socket }] of this.#open) {
      const pingedAt = this.#state.getWebSocketAutoResponseTimestamp(webSocket)?.getTime() ?? Infinity;
      if (Date.now() - pingedAt > SILENT_MS) socket.reject(new ApiError("unavailable", "The pings have stopped."));
    }
  }

  received(webSocket: ServerSocket, message: string | ArrayBuffer): void {
    const socket = this.#open.get(webSocket)?.socket;
    if (typeof message === "string") socket?.received(message, new TextEncoder().encode(message).length);
    else socket?.received(null, message.byteLength);
  }

  closed(webSocket: ServerSocket): void {
    this.#open.get(webSocket)?.socket.closed();
    this.#close(webSocket);
  }

  #attach(webSocket: ServerSocket, table: TableId, memo?: SocketMemo, release?: () => void): void {
    const send = (text: string): void => {
      if (webSocket.readyState !== WebSocket.OPEN) return;
      webSocket.send(text);
      webSocket.serializeAttachment({ table, build: this.#sockets.build, memo: socket.memo } satisfies Attachment);
    };
    const socket: Socket = new Socket({ send, close: () => this.#close(webSocket) }, table, this.#sockets, memo);
    this.#open.set(webSocket, { socket, release });
  }

  #close(webSocket: ServerSocket): void {
    this.#open.get(webSocket)?.release?.();
    this.#open.delete(webSocket);
    // One that the client has begun to close is waiting for this side's answer.
    if (webSocket.readyState === WebSocket.CLOSED) return;
    webSocket.serializeAttachment(null);
    webSocket.close(1000);
  }
}
