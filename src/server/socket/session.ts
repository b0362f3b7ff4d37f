import type { Socket } from "socket.io";
import { InputError } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import type { ClientEvents, ServerEvents } from "../../protocol/messages.ts";
import { toWire, type Patch } from "../../protocol/patch.ts";
import { requestSchema } from "../../protocol/schemas.ts";
import { refuse, type Outcome, type Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../../table/state.ts";
import { tableView } from "../../table/view.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import type { OpenTable } from "../tables/table-cache.ts";
import type { TableService } from "../tables/table-service.ts";
import { backlogOf, sendPacket } from "./packet.ts";
import { ViewDiff } from "./view-diff.ts";

export type TableSocket = Socket<ClientEvents, ServerEvents>;

/** Messages that may wait for a client, once the system's own buffers are full. */
const BACKLOG = 500;

export function reject(socket: TableSocket, error: ApiError, { metrics }: Context): void {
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

/** Sends one table's changes to this node's sockets there. */
export class Broadcast {
  readonly table: OpenTable;
  readonly sessions = new Set<SocketSession>();
  readonly close: () => void;
  #diff: ViewDiff | null = null;

  /** `pushSoon` is told of each change, and must call `push`. */
  constructor(table: OpenTable, pushSoon: (broadcast: Broadcast) => void) {
    this.table = table;
    this.close = table.runner.subscribe(() => pushSoon(this));
  }

  /** Null if nothing has happened since. */
  diffSince(shown: TableState): ViewDiff | null {
    const { state } = this.table.runner;
    if (shown === state) return null;
    if (this.#diff?.before !== shown || this.#diff.after !== state) this.#diff = new ViewDiff(shown, state);
    return this.#diff;
  }

  push(): void {
    for (const session of this.sessions) session.push();
    // Kept until the next move, it would outlive the young generation, and cost more to collect than to make.
    this.#diff = null;
  }
}

interface Client {
  /** The hash of its token; without one it watches. */
  readonly key: string | null;
  /** Whether its page is of another build. */
  readonly reload: boolean;
}

/** One socket at one table, from its first view until it closes. */
export class SocketSession {
  readonly #socket: TableSocket;
  readonly #broadcast: Broadcast;
  readonly #key: string | null;
  readonly #reload: boolean;
  readonly #context: Context;
  readonly #service: TableService;
  /** The player whose presence this socket counts for. */
  #player: PlayerId | null = null;
  /** The state that the socket has been brought up to; null until it has its whole view. */
  #shown: TableState | null = null;

  constructor(
    socket: TableSocket,
    broadcast: Broadcast,
    { key, reload }: Client,
    context: Context,
    service: TableService,
  ) {
    this.#socket = socket;
    this.#broadcast = broadcast;
    this.#key = key;
    this.#reload = reload;
    this.#context = context;
    this.#service = service;
  }

  /** Sends the whole view. It is sent again if the token passes to another player, as when a claim is granted. */
  async begin(): Promise<void> {
    const player = this.#tokenPlayer();
    if (player === undefined) {
      this.reject(new ApiError("unknown-player"));
      return;
    }
    this.#shown = null;
    void this.leave();
    this.#player = player;
    if (player !== null) await this.#service.presence.socketOpened(this.#broadcast.table, player);
    if (this.#socket.disconnected) return;
    if (this.#tokenPlayer() !== player) return this.begin();
    this.#shown = this.#broadcast.table.runner.state;
    this.#socket.emit("state", {
      view: toWire(tableView(this.#shown, player)),
      now: this.#context.clock.now(),
      reload: this.#reload,
    });
  }

  push(): void {
    if (this.#shown === null) return;
    if (this.#tokenPlayer() !== this.#player) {
      this.begin().catch(this.#context.report);
      return;
    }
    const packet = this.#advance()?.packetFor(this.#player);
    if (!packet) return;
    sendPacket(this.#socket.conn, packet);
    dropIfUnread(this.#socket, this.#context);
  }

  /** Resolves to whether the game moved on. A client that wants no answer gets its patch like everyone else. */
  async answer(message: unknown, answer: ((outcome: Outcome, patch?: Patch) => void) | null): Promise<boolean> {
    const { runner } = this.#broadcast.table;
    const { seq } = runner.state;
    const outcome = await this.#perform(message);
    if (!outcome.ok) this.#context.metrics.refusals.inc({ code: outcome.code });
    const patch = answer && this.#tokenPlayer() === this.#player ? this.#advance()?.patchFor(this.#player) : null;
    if (patch) answer?.(outcome, patch);
    else answer?.(outcome);
    return outcome.ok && runner.state.seq > seq;
  }

  reject(error: ApiError): void {
    reject(this.#socket, error, this.#context);
  }

  /** The socket no longer makes its player present. */
  async leave(): Promise<void> {
    const player = this.#player;
    this.#player = null;
    if (player !== null) await this.#service.presence.socketClosed(this.#broadcast.table, player);
  }

  #advance(): ViewDiff | null {
    const diff = this.#shown && this.#broadcast.diffSince(this.#shown);
    if (diff) this.#shown = diff.after;
    return diff;
  }

  #perform(message: unknown): Promise<Outcome> | Outcome {
    let request: Request;
    try {
      request = check(requestSchema, message);
    } catch (error) {
      if (error instanceof InputError) return refuse("bad-request", error.message);
      throw error;
    }
    const player = this.#tokenPlayer();
    return player == null ? refuse("unknown-player") : this.#service.request(this.#broadcast.table, player, request);
  }

  /** Null for a watcher, and undefined for a token that has no player. */
  #tokenPlayer(): PlayerId | null | undefined {
    return this.#key === null ? null : playerWithKey(this.#broadcast.table.runner.state, this.#key)?.id;
  }
}
