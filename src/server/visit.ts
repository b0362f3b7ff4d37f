import type { Socket } from "socket.io";
import { InputError } from "../engine/errors.ts";
import { check } from "../protocol/check.ts";
import type { ClientEvents, ServerEvents } from "../protocol/messages.ts";
import type { Patch } from "../protocol/patch.ts";
import { requestSchema } from "../protocol/schemas.ts";
import { refuse, type Outcome, type Request } from "../table/commands.ts";
import { playerWithKey, type PlayerId } from "../table/state.ts";
import type { Context } from "./context.ts";
import type { Desk } from "./desk.ts";
import { ApiError } from "./errors.ts";
import { Feed } from "./feed.ts";
import type { Presence } from "./presence.ts";
import type { OpenTable } from "./tables.ts";

export type TableSocket = Socket<ClientEvents, ServerEvents>;

/** Messages that may wait for a client, once the system's own buffers are full. */
const BACKLOG = 500;

export interface VisitServices {
  readonly context: Context;
  readonly desk: Desk;
  readonly presence: Presence;
  /** Calls the visit's `push` soon, once for any number of changes. */
  readonly pushSoon: (visit: Visit) => void;
}

export function turnAway(socket: TableSocket, error: ApiError, { metrics }: Context): void {
  metrics.refusals.inc({ code: error.code });
  socket.emit("bye", error.body);
  socket.disconnect(true);
}

export function dropIfUnread(socket: TableSocket, { metrics, log }: Context): void {
  const { writeBuffer } = socket.conn as unknown as { writeBuffer: unknown[] };
  if (writeBuffer.length <= BACKLOG || socket.disconnected) return;
  metrics.dropped.inc({ reason: "not-reading" });
  log.warn("dropped a socket that stopped reading");
  socket.disconnect();
  socket.request.socket.destroy();
}

/** One socket at one table, from its first view until it closes. */
export class Visit {
  readonly #socket: TableSocket;
  readonly #table: OpenTable;
  readonly #key: string | null;
  readonly #reload: boolean;
  readonly #services: VisitServices;
  /** The player whose presence this socket counts for. */
  #player: PlayerId | null = null;
  #feed: Feed | null = null;
  readonly #unsubscribe: () => void;

  /** `key` is the hash of the socket's token; without one it watches. */
  constructor(socket: TableSocket, table: OpenTable, key: string | null, reload: boolean, services: VisitServices) {
    this.#socket = socket;
    this.#table = table;
    this.#key = key;
    this.#reload = reload;
    this.#services = services;
    this.#unsubscribe = table.runner.subscribe(() => services.pushSoon(this));
  }

  /** Sends the whole view. It is sent again if the token comes to name another player, as when a claim is granted. */
  async begin(): Promise<void> {
    const { context, presence } = this.#services;
    const player = this.#whoNow();
    if (player === undefined) {
      this.turnAway(new ApiError("unknown-player"));
      return;
    }
    this.#feed = null;
    void this.#leave();
    this.#player = player;
    if (player !== null) await presence.socketOpened(this.#table, player);
    if (this.#socket.disconnected) return;
    if (this.#whoNow() !== player) return this.begin();
    this.#feed = new Feed(this.#table.runner.state, player);
    this.#socket.emit("state", { view: this.#feed.opening, now: context.clock.now(), reload: this.#reload });
  }

  push(): void {
    if (this.#feed === null || this.#socket.disconnected) return;
    if (this.#whoNow() !== this.#feed.player) {
      this.begin().catch(this.#services.context.report);
      return;
    }
    const patch = this.#feed.advance(this.#table.runner.state);
    if (patch !== null) this.#socket.emit("patch", patch);
    dropIfUnread(this.#socket, this.#services.context);
  }

  /** Resolves to whether the game moved on. */
  async answer(message: unknown, answer: (outcome: Outcome, patch?: Patch) => void): Promise<boolean> {
    const { runner } = this.#table;
    const { seq } = runner.state;
    const outcome = await this.#perform(message);
    if (!outcome.ok) this.#services.context.metrics.refusals.inc({ code: outcome.code });
    const patch = this.#feed !== null && this.#feed.player === this.#whoNow() ? this.#feed.advance(runner.state) : null;
    if (patch === null) answer(outcome);
    else answer(outcome, patch);
    return outcome.ok && runner.state.seq > seq;
  }

  turnAway(error: ApiError): void {
    turnAway(this.#socket, error, this.#services.context);
  }

  async end(): Promise<void> {
    this.#unsubscribe();
    await this.#leave();
  }

  #perform(message: unknown): Promise<Outcome> | Outcome {
    let request: Request;
    try {
      request = check(requestSchema, message);
    } catch (error) {
      if (error instanceof InputError) return refuse("bad-request", error.message);
      throw error;
    }
    const player = this.#whoNow();
    return player == null ? refuse("unknown-player") : this.#services.desk.request(this.#table, player, request);
  }

  /** Null for a watcher, and undefined for a token that names nobody. */
  #whoNow(): PlayerId | null | undefined {
    return this.#key === null ? null : playerWithKey(this.#table.runner.state, this.#key)?.id;
  }

  async #leave(): Promise<void> {
    const player = this.#player;
    this.#player = null;
    if (player !== null) await this.#services.presence.socketClosed(this.#table, player);
  }
}
