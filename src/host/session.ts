import { InputError } from "../engine/errors.ts";
import { check } from "../protocol/check.ts";
import type { MessageId, ServerMessage } from "../protocol/messages.ts";
import { toWire } from "../protocol/patch.ts";
import { requestSchema } from "../protocol/schemas.ts";
import { refuse, type Outcome, type Request } from "../table/commands.ts";
import { playerWithKey, type PlayerId, type TableState } from "../table/state.ts";
import { needsWholeView, tableView } from "../table/online/view.ts";
import { ApiError } from "./errors.ts";
import type { HostedTable, Listener } from "./hosted-table.ts";
import { within, type Context, type Share } from "./ports.ts";
import type { ViewDiff } from "./view-diff.ts";

/** The socket that a session talks through. */
export interface Line {
  /** It pays for what is sent. */
  share: Share | null;
  readonly isOpen: boolean;
  send(text: string): void;
  reject(error: ApiError): void;
  flood(): void;
  /** The last message moved the game on, so it doesn't count against the socket's rate. */
  refund(): void;
}

/** What a socket's hello said. */
export interface Identity {
  /** The hash of its token; without one it watches. */
  readonly key: string | null;
  /** Whether its page is of another build. */
  readonly reload: boolean;
}

/** Null for a watcher, and undefined for a token that has no player. */
export function playerOf({ runner }: HostedTable, { key }: Identity): PlayerId | null | undefined {
  return key === null ? null : playerWithKey(runner.state, key)?.id;
}

/** One socket at one table, from its first view until it closes. All that it costs comes out of the table's share. */
export class Session implements Listener {
  readonly identity: Identity;
  readonly #line: Line;
  readonly #table: HostedTable;
  readonly #context: Context;
  /** The player whose presence this socket counts for. */
  #player: PlayerId | null = null;
  /** The state that the socket has been brought up to; null until it has its whole view. */
  #shown: TableState | null = null;
  #pushQueued = false;
  #unanswered = 0;

  constructor(line: Line, identity: Identity, table: HostedTable, context: Context) {
    this.identity = identity;
    this.#line = line;
    this.#table = table;
    this.#context = context;
  }

  /** How many of the log's entries the socket's view stands for. */
  get entriesShown(): number {
    return this.#shown?.entries ?? 0;
  }

  /** Sends the whole view, unless the socket has it already. It is sent again where no patch can tell a change. */
  async begin(entriesShown = 0): Promise<void> {
    const table = this.#table;
    const player = this.#tokenPlayer();
    if (player === undefined) {
      this.reject(new ApiError("unknown-player"));
      return;
    }
    this.#shown = null;
    if (player !== this.#player) {
      void this.leave();
      this.#player = player;
      if (player !== null) await table.presence.socketOpened(player);
    }
    await within(this.#share(), () => {
      if (!this.#line.isOpen) return undefined;
      if (this.#tokenPlayer() !== player) return this.begin();
      this.#shown = table.runner.state;
      if (this.#shown.entries === entriesShown) return undefined;
      const view = toWire(tableView(this.#shown, player, 0, { legal: false }));
      this.#send({ type: "state", view, now: this.#context.clock.now(), reload: this.identity.reload });
      return undefined;
    });
  }

  /** If it has to wait, later changes go in the same patch. */
  push(): void {
    if (this.#pushQueued || this.#shown === this.#table.runner.state) return;
    this.#pushQueued = true;
    this.#inTurn(this.#pushNow);
  }

  tellTime(): void {
    this.#send({ type: "time", now: this.#context.clock.now() });
  }

  /** A request with no `id` gets no answer, and its patch comes like everyone else's. */
  request(message: unknown, id: MessageId | undefined): void {
    const { limits, report } = this.#context;
    const { runner, ports } = this.#table;
    const share = this.#share();
    if (++this.#unanswered > limits.messagesPerSecond && limits.messagesPerSecond > 0) this.#line.flood();
    const perform = (): void => {
      const { seq } = runner.state;
      this.#perform(message).then((outcome) => {
        if (outcome.ok && runner.state.seq > seq) this.#line.refund();
        this.#inTurn(() => this.#answer(outcome, id), share);
      }, report);
    };
    // It would wait for that commit anyway, and deciding many moves in a row, with warm caches, takes much less CPU.
    ports.beforeCommit(() => this.#inTurn(perform, share));
  }

  reject(error: ApiError): void {
    this.#line.reject(error);
  }

  /** The socket no longer makes its player present. */
  async leave(): Promise<void> {
    const player = this.#player;
    this.#player = null;
    if (player !== null) await this.#table.presence.socketClosed(player);
  }

  #send(message: ServerMessage): void {
    this.#line.send(JSON.stringify(message));
  }

  /** It changes only between requests, so that they keep their order. */
  #share(): Share {
    const line = this.#line;
    if (line.share === null || this.#unanswered === 0) line.share = this.#table.shareOf(this.#player);
    return line.share;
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

  readonly #pushNow = (): void => {
    this.#pushQueued = false;
    if (this.#shown === null || !this.#line.isOpen) return;
    if (!this.#canBePatched()) {
      this.begin().catch(this.#context.report);
      return;
    }
    const text = this.#advance()?.messageFor(this.#player);
    if (text) this.#line.send(text);
  };

  #answer(outcome: Outcome, id: MessageId | undefined): void {
    this.#unanswered--;
    if (!outcome.ok) this.#context.refused(outcome.code);
    if (id === undefined || !this.#line.isOpen) return;
    const patch = this.#canBePatched() ? this.#advance()?.patchFor(this.#player) : null;
    this.#send({ type: "answer", id, outcome, patch: patch ?? undefined });
  }

  #canBePatched(): boolean {
    const { state } = this.#table.runner;
    return this.#tokenPlayer() === this.#player && !(this.#shown && needsWholeView(this.#shown, state, this.#player));
  }

  #advance(): ViewDiff | null {
    const diff = this.#shown && this.#table.diffSince(this.#shown);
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
    const { key } = this.identity;
    if (player == null || key === null) return Promise.resolve(refuse("unknown-player"));
    return this.#table.request({ player, key }, request);
  }

  #tokenPlayer(): PlayerId | null | undefined {
    return playerOf(this.#table, this.identity);
  }
}
