import { InputError } from "../../engine/errors.ts";
import { check } from "../../protocol/check.ts";
import { toWire, type Patch } from "../../protocol/patch.ts";
import { requestSchema } from "../../protocol/schemas.ts";
import { refuse, type Outcome, type Request } from "../../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../../table/state.ts";
import { needsWholeView, tableView } from "../../table/view.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import type { Share } from "../limits/share.ts";
import type { LoadedTable } from "../tables/loaded-table.ts";
import type { TableService } from "../tables/table-service.ts";
import { reject, type Guard, type TableSocket } from "./guard.ts";
import { ViewDiff } from "./view-diff.ts";

type Answer = (outcome: Outcome, patch?: Patch) => void;

/** Sends one table's changes to this node's sockets there. */
export class Broadcast {
  readonly table: LoadedTable;
  readonly sessions = new Set<SocketSession>();
  readonly close: () => void;
  #diff: ViewDiff | null = null;

  /** `pushSoon` is told of each change, and must call `push`. */
  constructor(table: LoadedTable, pushSoon: (broadcast: Broadcast) => void) {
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
    for (const session of this.sessions) session.pushInTurn();
    // Kept until the next move, it would outlive the young generation, and cost more to collect than to make.
    this.#diff = null;
  }
}

export interface Client {
  readonly socket: TableSocket;
  readonly guard: Guard;
  /** The hash of its token; without one it watches. */
  readonly key: string | null;
  /** Whether its page is of another build. */
  readonly reload: boolean;
}

/** One socket at one table, from its first view until it closes. All that it costs comes out of the table's share. */
export class SocketSession {
  readonly #client: Client;
  readonly #broadcast: Broadcast;
  readonly #context: Context;
  readonly #service: TableService;
  /** The player whose presence this socket counts for. */
  #player: PlayerId | null = null;
  /** The state that the socket has been brought up to; null until it has its whole view. */
  #shown: TableState | null = null;
  #pushQueued = false;
  #unanswered = 0;

  constructor(client: Client, broadcast: Broadcast, context: Context, service: TableService) {
    this.#client = client;
    this.#broadcast = broadcast;
    this.#context = context;
    this.#service = service;
  }

  /** Sends the whole view. It is sent again if the token passes to another player, as when a claim is granted. */
  async begin(): Promise<void> {
    const { socket, reload } = this.#client;
    const { table } = this.#broadcast;
    const player = this.#tokenPlayer();
    if (player === undefined) {
      this.reject(new ApiError("unknown-player"));
      return;
    }
    this.#shown = null;
    void this.leave();
    this.#player = player;
    if (player !== null) await this.#service.presence.socketOpened(table, player);
    await this.#share().call(() => {
      if (socket.disconnected) return undefined;
      if (this.#tokenPlayer() !== player) return this.begin();
      this.#shown = table.runner.state;
      const view = toWire(tableView(this.#shown, player, 0, { legal: false }));
      socket.emit("state", { view, now: this.#context.clock.now(), reload });
      return undefined;
    });
  }

  /** If it has to wait, later changes go in the same patch. */
  pushInTurn(): void {
    if (this.#pushQueued || this.#shown === this.#broadcast.table.runner.state) return;
    this.#pushQueued = true;
    this.#inTurn(() => {
      this.#pushQueued = false;
      this.#push();
    });
  }

  /** A client that wants no answer gets its patch like everyone else. */
  request(message: unknown, answer: Answer | null): void {
    const { limits, store, report } = this.#context;
    const { runner } = this.#broadcast.table;
    const share = this.#share();
    if (++this.#unanswered > limits.messagesPerSecond && limits.messagesPerSecond > 0) this.#client.guard.drop("flood");
    const perform = (): void => {
      const { seq } = runner.state;
      this.#perform(message).then((outcome) => {
        if (outcome.ok && runner.state.seq > seq) this.#client.guard.refund();
        this.#inTurn(() => this.#answer(outcome, answer), share);
      }, report);
    };
    // It would wait for that commit anyway, and deciding many moves in a row, with warm caches, takes much less CPU.
    store.beforeCommit(() => this.#inTurn(perform, share));
  }

  reject(error: ApiError): void {
    reject(this.#client.socket, error, this.#context);
  }

  /** The socket no longer makes its player present. */
  async leave(): Promise<void> {
    const player = this.#player;
    this.#player = null;
    if (player !== null) await this.#service.presence.socketClosed(this.#broadcast.table, player);
  }

  /** It changes only between requests, so that they keep their order. */
  #share(): Share {
    const { guard } = this.#client;
    if (guard.share === null || this.#unanswered === 0) guard.share = this.#broadcast.table.shareOf(this.#player);
    return guard.share;
  }

  #inTurn(job: () => void, share = this.#share()): void {
    share.run(() => {
      try {
        job();
      } catch (error) {
        this.#context.report(error);
      }
    });
  }

  #push(): void {
    const { socket, guard } = this.#client;
    if (this.#shown === null || socket.disconnected) return;
    if (!this.#canBePatched()) {
      this.begin().catch(this.#context.report);
      return;
    }
    const packet = this.#advance()?.packetFor(this.#player);
    if (packet) guard.send(packet);
  }

  #answer(outcome: Outcome, answer: Answer | null): void {
    this.#unanswered--;
    if (!outcome.ok) this.#context.metrics.refusals.inc({ code: outcome.code });
    if (answer === null || this.#client.socket.disconnected) return;
    const patch = this.#canBePatched() ? this.#advance()?.patchFor(this.#player) : null;
    if (patch) answer(outcome, patch);
    else answer(outcome);
  }

  #canBePatched(): boolean {
    const { state } = this.#broadcast.table.runner;
    return this.#tokenPlayer() === this.#player && !(this.#shown && needsWholeView(this.#shown, state, this.#player));
  }

  #advance(): ViewDiff | null {
    const diff = this.#shown && this.#broadcast.diffSince(this.#shown);
    if (diff) this.#shown = diff.after;
    return diff;
  }

  #perform(message: unknown): Promise<Outcome> {
    const player = this.#tokenPlayer();
    let request: Request;
    try {
      request = check(requestSchema, message);
    } catch (error) {
      if (error instanceof InputError) return Promise.resolve(refuse("bad-request", error.message));
      throw error;
    }
    const { key } = this.#client;
    if (player == null || key === null) return Promise.resolve(refuse("unknown-player"));
    return this.#service.request(this.#broadcast.table, { player, key }, request);
  }

  /** Null for a watcher, and undefined for a token that has no player. */
  #tokenPlayer(): PlayerId | null | undefined {
    const { key } = this.#client;
    return key === null ? null : playerWithKey(this.#broadcast.table.runner.state, key)?.id;
  }
}
