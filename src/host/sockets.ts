// Lets sockets in, within the limits, reads their messages, and gives each a session at its table.
import { isObject } from "../engine/errors.ts";
import { check } from "../protocol/check.ts";
import { PONG, PROTOCOL, type ServerMessage } from "../protocol/messages.ts";
import { helloSchema } from "../protocol/schemas.ts";
import { ApiError, toApiError } from "./errors.ts";
import type { Tables } from "./hosted-table.ts";
import { ConnectionLimiter, MessageRates, RateLimiter, RefusalDelay } from "./limiters.ts";
import { MINUTE, SECOND, tooManyParts } from "./limits.ts";
import type { Channel, Context, Share, TableId } from "./ports.ts";
import { hashOf } from "./secrets.ts";
import { playerOf, Session, type Identity, type Line } from "./session.ts";

const HELLO_MS = 10 * SECOND;
/** About what libraries spend on opening and closing a socket. */
const CONNECT_MS = 1;

/** All that a socket needs to go on in a process that has lost its memory. */
export interface SocketMemo extends Identity {
  readonly entriesShown: number;
}

/** The table whose socket this path is. */
export function socketTable(path: string): TableId | undefined {
  return /^\/api\/tables\/([^/?]+)\/socket\/?(?:\?|$)/.exec(path)?.[1];
}

/** What a process's sockets share. */
export class Sockets {
  readonly context: Context;
  readonly tables: Tables;
  readonly build: string;
  readonly rates: MessageRates;
  readonly refusalDelay = new RefusalDelay();
  readonly #openByAddress: ConnectionLimiter;
  readonly #connects: RateLimiter<string>;

  constructor(context: Context, tables: Tables, build: string) {
    const { limits, clock } = context;
    this.context = context;
    this.tables = tables;
    this.build = build;
    this.rates = new MessageRates(limits.messagesPerSecond, clock);
    this.#openByAddress = new ConnectionLimiter(limits.socketsPerAddress);
    this.#connects = new RateLimiter(limits.connectsPerMinute, MINUTE, clock);
  }

  /** Rejects unless this address may open one more. Call the result when that connection has ended. */
  async admit(address: string): Promise<() => void> {
    if (this.context.closing.aborted) throw new ApiError("unavailable");
    const release = (): void => this.#openByAddress.close(address);
    if (this.#openByAddress.open(address)) {
      if (this.#connects.take(address)) return release;
      release();
    }
    await this.refusalDelay.pass();
    throw new ApiError("too-fast", "This address has opened too many sockets.");
  }
}

function readMessage(text: string | null): Record<string, unknown> | null {
  try {
    const message: unknown = JSON.parse(text ?? "");
    return isObject(message) ? message : null;
  } catch {
    return null;
  }
}

/** One WebSocket. Its runtime tells it what is `received`, and when it has `closed`. */
export class Socket implements Line {
  /** Those with the same share are a crowd; until they have one, all such sockets are. */
  share: Share | null = null;
  isOpen = true;
  readonly #channel: Channel;
  readonly #table: TableId;
  readonly #sockets: Sockets;
  #helloTimer: ReturnType<typeof setTimeout> | null = null;
  /** From the hello on. It resolves once the socket has its view, or has been refused. */
  #opening: Promise<void> | null = null;
  #isSettled = false;
  #session: Session | null = null;
  #leaveTable: (() => void) | null = null;

  /** With a `memo`, it has said hello before. */
  constructor(channel: Channel, table: TableId, sockets: Sockets, memo?: SocketMemo) {
    this.#channel = channel;
    this.#table = table;
    this.#sockets = sockets;
    if (memo) this.#open(() => memo, memo.entriesShown);
    else
      this.#helloTimer = setTimeout(() => this.reject(new ApiError("unavailable", "No hello came in time.")), HELLO_MS);
  }

  get memo(): SocketMemo | null {
    return this.#session && { ...this.#session.identity, entriesShown: this.#session.entriesShown };
  }

  async opened(): Promise<void> {
    await this.#opening;
  }

  /** Counts a frame against the socket's rate. False if the socket is no longer to be heard. */
  heard(bytes: number): boolean {
    const { rates } = this.#sockets;
    if (this.isOpen && !rates.take(this, this.share ?? rates, bytes)) this.flood();
    return this.isOpen;
  }

  /** `text` is null for a binary message. */
  received(text: string | null, bytes: number): void {
    if (!this.heard(bytes)) return;
    const { messageBytes } = this.#sockets.context.limits;
    const excess = bytes > messageBytes ? `A message has at most ${messageBytes} bytes.` : tooManyParts(text ?? "");
    if (excess !== null) {
      this.flood(new ApiError("too-large", excess));
      return;
    }
    const message = readMessage(text);
    if (message?.type === "ping") this.send(PONG);
    else if (this.#opening === null) this.#open(() => this.#identify(message));
    else if (this.#isSettled) this.#obey(message);
    else void this.#opening.then(() => this.#obey(message));
  }

  send(text: string): void {
    if (!this.isOpen) return;
    this.#channel.send(text);
    this.share?.spendBytes(text.length);
  }

  reject(error: ApiError, abruptly = false): void {
    if (!this.isOpen) return;
    this.#sockets.context.refused(error.code);
    this.#say({ type: "bye", ...error.body });
    this.closed();
    this.#channel.close(abruptly);
  }

  flood(error = new ApiError("too-fast")): void {
    if (this.isOpen) this.#sockets.context.flooded();
    this.reject(error, true);
  }

  refund(): void {
    const { rates } = this.#sockets;
    rates.refund(this, this.share ?? rates);
  }

  closed(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#stopHelloTimer();
    this.#leaveTable?.();
  }

  #say(message: ServerMessage): void {
    this.send(JSON.stringify(message));
  }

  #stopHelloTimer(): void {
    if (this.#helloTimer !== null) clearTimeout(this.#helloTimer);
    this.#helloTimer = null;
  }

  #obey(message: Record<string, unknown> | null): void {
    if (!this.isOpen) return;
    const { id: given } = message ?? {};
    const id = typeof given === "number" || (typeof given === "string" && given.length <= 64) ? given : undefined;
    if (message?.type === "time") this.#session?.tellTime();
    else if (message?.type === "request" && id === given) this.#session?.request(message.request, id);
    else {
      const detail = 'A message is JSON text such as {"type": "request", "id": 1, "request": {"type": "ready"}}.';
      this.#say({ type: "answer", id: id ?? null, outcome: { ok: false, code: "bad-request", detail } });
    }
  }

  #identify(message: Record<string, unknown> | null): Identity {
    const { build } = this.#sockets;
    // Before the rest, which another protocol may spell differently.
    if (typeof message?.protocol === "number" && message.protocol !== PROTOCOL) throw new ApiError("outdated");
    if (message?.type !== "hello") {
      throw new ApiError(
        "bad-request",
        `The first message is {"type": "hello", "protocol": ${PROTOCOL}}, with any "token".`,
      );
    }
    const hello = check(helloSchema, message);
    return { key: hello.token == null ? null : hashOf(hello.token), reload: (hello.build ?? build) !== build };
  }

  #open(identify: () => Identity, entriesShown?: number): void {
    this.#stopHelloTimer();
    this.#opening = this.#openSession(identify, entriesShown).catch((error: unknown) =>
      this.reject(toApiError(error, this.#sockets.context.report)),
    );
    void this.#opening.then(() => (this.#isSettled = true));
  }

  async #openSession(identify: () => Identity, entriesShown?: number): Promise<void> {
    const { tables, context, refusalDelay } = this.#sockets;
    const identity = identify();
    const table = await tables.acquire(this.#table);
    const player = playerOf(table, identity);
    if (!this.isOpen || player === undefined || !table.sockets.open(player)) {
      table.release();
      if (this.isOpen && player !== undefined) await refusalDelay.pass();
      throw new ApiError(player === undefined ? "unknown-player" : "table-full");
    }
    table.shareOf(player).spendTime(CONNECT_MS);
    const session = (this.#session = new Session(this, identity, table, context));
    table.listeners.add(session);
    this.#leaveTable = () => {
      table.sockets.close(player);
      table.listeners.delete(session);
      session.leave().then(() => table.release(), context.report);
    };
    await session.begin(entriesShown);
  }
}
