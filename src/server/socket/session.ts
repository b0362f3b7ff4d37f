import type { Socket } from "socket.io";
import { InputError } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import type { ClientEvents, ServerEvents } from "../../protocol/messages.ts";
import { toWire, type Patch } from "../../protocol/patch.ts";
import { requestSchema } from "../../protocol/schemas.ts";
import { refuse, type Outcome, type Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../../table/state.ts";
import { tableView } from "../../table/view.ts";
import type { ViewDiff } from "./view-diff.ts";
import type { Context } from "../context.ts";
import type { TableService } from "../tables/table-service.ts";
import { ApiError } from "../errors.ts";
import { backlogOf, sendPacket } from "./packet.ts";
import type { Presence } from "../tables/presence.ts";
import type { Broadcast } from "./broadcast.ts";

export type TableSocket = Socket<ClientEvents, ServerEvents>;

/** Messages that may wait for a client, once the system's own buffers are full. */
const BACKLOG = 500;

export interface SessionServices {
  readonly context: Context;
  readonly desk: TableService;
  readonly presence: Presence;
}

export function turnAway(socket: TableSocket, error: ApiError, { metrics }: Context): void {
  metrics.refusals.inc({ code: error.code });
  socket.emit("bye", error.body);
  socket.disconnect(true);
}

export function dropIfUnread(socket: TableSocket, { metrics, log }: Context): void {
  if (backlogOf(socket.conn) <= BACKLOG || socket.disconnected) return;
  metrics.dropped.inc({ reason: "not-reading" });
  log.warn("dropped a socket that stopped reading");
  socket.disconnect();
  socket.request.socket.destroy();
}

/** One socket at one table, from its first view until it closes. */
export class SocketSession {
  readonly #socket: TableSocket;
  readonly #room: Broadcast;
  readonly #key: string | null;
  readonly #reload: boolean;
  readonly #services: SessionServices;
  /** The player whose presence this socket counts for. */
  #player: PlayerId | null = null;
  /** The state that the socket has been brought up to; null until it has its whole view. */
  #shown: TableState | null = null;

  /** `key` is the hash of the socket's token; without one it watches. */
  constructor(socket: TableSocket, room: Broadcast, key: string | null, reload: boolean, services: SessionServices) {
    this.#socket = socket;
    this.#room = room;
    this.#key = key;
    this.#reload = reload;
    this.#services = services;
  }

  /** Sends the whole view. It is sent again if the token comes to name another player, as when a claim is granted. */
  async begin(): Promise<void> {
    const { context, presence } = this.#services;
    const player = this.#whoNow();
    if (player === undefined) {
      this.turnAway(new ApiError("unknown-player"));
      return;
    }
    this.#shown = null;
    void this.leave();
    this.#player = player;
    if (player !== null) await presence.socketOpened(this.#room.table, player);
    if (this.#socket.disconnected) return;
    if (this.#whoNow() !== player) return this.begin();
    this.#shown = this.#room.table.runner.state;
    this.#socket.emit("state", {
      view: toWire(tableView(this.#shown, player)),
      now: context.clock.now(),
      reload: this.#reload,
    });
  }

  push(): void {
    if (this.#shown === null) return;
    if (this.#whoNow() !== this.#player) {
      this.begin().catch(this.#services.context.report);
      return;
    }
    const packet = this.#advance()?.packetFor(this.#player);
    if (!packet) return;
    sendPacket(this.#socket.conn, packet);
    dropIfUnread(this.#socket, this.#services.context);
  }

  /** Resolves to whether the game moved on. A client that wants no answer gets its patch like everyone else. */
  async answer(message: unknown, answer: ((outcome: Outcome, patch?: Patch) => void) | null): Promise<boolean> {
    const { runner } = this.#room.table;
    const { seq } = runner.state;
    const outcome = await this.#perform(message);
    if (!outcome.ok) this.#services.context.metrics.refusals.inc({ code: outcome.code });
    const patch = answer && this.#whoNow() === this.#player ? this.#advance()?.patchFor(this.#player) : null;
    if (patch) answer?.(outcome, patch);
    else answer?.(outcome);
    return outcome.ok && runner.state.seq > seq;
  }

  turnAway(error: ApiError): void {
    turnAway(this.#socket, error, this.#services.context);
  }

  /** The socket no longer makes its player present. */
  async leave(): Promise<void> {
    const player = this.#player;
    this.#player = null;
    if (player !== null) await this.#services.presence.socketClosed(this.#room.table, player);
  }

  #advance(): ViewDiff | null {
    const change = this.#shown && this.#room.changeSince(this.#shown);
    if (change) this.#shown = change.after;
    return change;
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
    return player == null ? refuse("unknown-player") : this.#services.desk.request(this.#room.table, player, request);
  }

  /** Null for a watcher, and undefined for a token that names nobody. */
  #whoNow(): PlayerId | null | undefined {
    return this.#key === null ? null : playerWithKey(this.#room.table.runner.state, this.#key)?.id;
  }
}
