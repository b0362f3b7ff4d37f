import { EventEmitter } from "node:events";
import { isTableId } from "../../protocol/links.ts";
import { nextDuty } from "../../table/duties.ts";
import type { Context } from "../context.ts";
import { ApiError } from "../errors.ts";
import { SECOND } from "../limits/limits.ts";
import type { TableId } from "../storage/database.ts";
import type { TableJournal } from "../storage/journal.ts";
import type { BotPool } from "./bot-pool.ts";
import { LoadedTable } from "./loaded-table.ts";
import { Outages } from "./outages.ts";

interface TableEvents {
  /** This node has made a table's log so many entries long. */
  appended: [table: TableId, entries: number];
  /** Whoever is using this copy of a table must stop, and be told why. */
  dropped: [table: LoadedTable, reason: ApiError];
}

/** Loads tables when they are wanted, and unloads them when they aren't. */
export class TableCache extends EventEmitter<TableEvents> {
  readonly #context: Context;
  readonly #bots: BotPool;
  readonly #outages: Outages;
  /** Whether other nodes write to the same logs. */
  readonly shared: boolean;
  readonly #open = new Map<TableId, LoadedTable>();
  readonly #loading = new Map<TableId, Promise<LoadedTable>>();

  constructor(context: Context, bots: BotPool) {
    super();
    this.#context = context;
    this.#bots = bots;
    this.#outages = new Outages(context);
    this.shared = context.store.pool !== null;
    context.metrics.gauge("tables", "Tables in this node's memory.", () => this.#open.size);
  }

  get inMemory(): ReadonlyMap<TableId, LoadedTable> {
    return this.#open;
  }

  /** The table, with everything in its log up to now. It stays in memory until `release`. */
  async acquire(id: TableId): Promise<LoadedTable> {
    const table = this.#open.get(id) ?? (await this.#loadOnce(id));
    table.users++;
    try {
      // Alone on its log, a runner is behind only after a failed append, and it knows that itself.
      await table.runner.catchUp(this.shared ? Infinity : 0);
      return table;
    } catch (error) {
      this.release(table);
      throw error;
    }
  }

  release(table: LoadedTable): void {
    table.users--;
    table.usedAt = this.#context.clock.now();
  }

  async use<Result>(id: TableId, work: (table: LoadedTable) => Result | Promise<Result>): Promise<Result> {
    const table = await this.acquire(id);
    try {
      return await work(table);
    } finally {
      this.release(table);
    }
  }

  /** Another node has made a log so long. A table that nobody here is using catches up when it is next wanted. */
  async catchUp(id: TableId, entries: number): Promise<void> {
    const table = this.#open.get(id);
    if (table && table.users > 0 && table.runner.state.entries < entries) await table.runner.catchUp(entries);
  }

  /** The table is no longer stored, or (`unavailable`) storage was put back to an earlier state of it. */
  drop(id: TableId, reason: "no-such-table" | "unavailable"): void {
    const table = this.#open.get(id);
    if (table === undefined) return;
    this.#unload(table);
    this.emit("dropped", table, new ApiError(reason));
  }

  /** The site has just been seen to work. If that ends an outage, the tables' clocks start again. */
  reachable(): void {
    if (this.#outages.passed()) for (const { runner } of this.#open.values()) runner.resume();
  }

  unloadIdle(): void {
    const { clock, limits } = this.#context;
    const idleSince = clock.now() - limits.idleSeconds * SECOND;
    for (const table of this.#open.values()) {
      if (table.users > 0 || table.usedAt > idleSince) continue;
      // A copy that others write to may show a duty long done; if not, the sweep loads the table again.
      if (this.shared || nextDuty(table.runner.state) === null) this.#unload(table);
    }
  }

  /** Finishes the queued commands, and does no more duties. */
  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ runner }) => runner.pause()));
  }

  #unload(table: LoadedTable): void {
    this.#open.delete(table.id);
    void table.runner.pause();
  }

  #loadOnce(id: TableId): Promise<LoadedTable> {
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** The runner isn't woken: the sweep does that, after it has seen who is gone. */
  async #load(id: TableId): Promise<LoadedTable> {
    const { store, closing } = this.#context;
    const journal = store.journal(id);
    const state = isTableId(id) ? await journal.load() : null;
    if (state === null) throw new ApiError("no-such-table");
    if (closing.aborted) throw new ApiError("unavailable");
    const table = new LoadedTable(
      id,
      state,
      this.#observed(id, journal),
      { bots: this.#bots, outages: this.#outages },
      this.#context,
    );
    this.#open.set(id, table);
    table.runner.resume();
    return table;
  }

  #observed(id: TableId, journal: TableJournal): TableJournal {
    const { metrics } = this.#context;
    return {
      ...journal,
      append: async (batch) => {
        const start = performance.now();
        if (!(await journal.append(batch))) return false;
        metrics.appendSeconds.observe((performance.now() - start) / SECOND);
        for (const { type } of batch.entries) if (type === "moved") metrics.moves.inc();
        this.emit("appended", id, batch.after.entries);
        return true;
      },
    };
  }
}
