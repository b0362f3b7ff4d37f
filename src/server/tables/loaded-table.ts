import { chooseInstantMove } from "../../bots/instant.ts";
import { refuse, type Command, type Outcome, type Refused } from "../../table/commands.ts";
import { TableRunner } from "../../table/runner.ts";
import { isInPlay, type PlayerId, type TableState } from "../../table/state.ts";
import type { Context } from "../context.ts";
import { TableSlots } from "../limits/limiters.ts";
import { tableLimits } from "../limits/limits.ts";
import { Share } from "../limits/share.ts";
import type { TableId } from "../storage/database.ts";
import type { TableJournal } from "../storage/journal.ts";
import type { BotPool } from "./bot-pool.ts";
import type { Outages } from "./outages.ts";

/** A table that has reached its limit may store this much more, to finish its round. */
const TO_FINISH = 1.1;

/** What this node knows of why a person is present. */
export interface LocalPresence {
  sockets: number;
  /** The end of the lease that this node last took for an HTTP request. */
  leaseUntil: number;
}

/** What a node's tables share. */
interface NodeParts {
  readonly bots: BotPool;
  readonly outages: Outages;
}

/** A table in this node's memory, and what it may use of the node. */
export class LoadedTable {
  readonly id: TableId;
  /** Give it commands through `submit`. */
  readonly runner: TableRunner;
  readonly presence = new Map<PlayerId, LocalPresence>();
  readonly sockets: TableSlots;
  readonly requests: TableSlots;
  /** The sockets and requests that keep it in memory. */
  users = 0;
  usedAt: number;
  readonly #context: Context;
  readonly #journal: TableJournal;
  readonly #players: Share;
  #watchers: Share | undefined;

  constructor(id: TableId, state: TableState, journal: TableJournal, { bots, outages }: NodeParts, context: Context) {
    const { clock, limits, openTables, store, report } = context;
    this.id = id;
    this.sockets = new TableSlots(limits.socketsPerTable);
    this.requests = new TableSlots(limits.socketsPerTable);
    this.usedAt = clock.now();
    this.#context = context;
    this.#journal = journal;
    this.#players = this.#newShare();
    this.runner = new TableRunner(state, {
      journal,
      think: (view, bot) => this.#players.call(() => bots.think(this, view, bot)),
      thinkAtOnce: chooseInstantMove,
      clock,
      limits: tableLimits(limits),
      openTables,
      shared: store.pool !== null,
      reachableSince: outages.reachableSince,
      onError: report,
    });
  }

  /** Watchers have a share of their own, so that they can't slow the game. */
  shareOf(player: PlayerId | null): Share {
    const { state } = this.runner;
    const plays = player !== null && (state.seating.includes(player) || isInPlay(state, player));
    return plays ? this.#players : (this.#watchers ??= this.#newShare());
  }

  submit(command: Command): Promise<Outcome> {
    const refusal = this.#overLimit(command);
    return refusal === null ? this.runner.submit(command) : Promise.resolve(refusal);
  }

  #newShare(): Share {
    const { limits, metrics } = this.#context;
    return new Share(limits, () => metrics.throttled.inc());
  }

  /** Anyone can always go. With that a table's duties end too, so they need no check. */
  #overLimit(command: Command): Refused | null {
    const { tableKilobytes } = this.#context.limits;
    const type = command.type === "request" ? command.request.type : command.type;
    if (type === "leave" || (command.type === "presence" && !command.present)) return null;
    const most = tableKilobytes * 1000 * (type === "move" || type === "presence" ? TO_FINISH : 1);
    if (this.#journal.bytes() < most) return null;
    return refuse("table-limit", `This table has stored the ${tableKilobytes} KB that it may: make a new one.`);
  }
}
