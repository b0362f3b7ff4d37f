import { ApiError } from "../../host/errors.ts";
import { HostedTable, useTable, type Tables } from "../../host/hosted-table.ts";
import type { TableJournal } from "../../host/journal.ts";
import { SECOND } from "../../host/limits.ts";
import type { TableId, TablePorts } from "../../host/ports.ts";
import { isTableId } from "../../protocol/links.ts";
import { nextDuty } from "../../table/online/duties.ts";
import type { Entry } from "../../table/entries.ts";
import type { NodeContext } from "../context.ts";
import type { BotPool } from "./bot-pool.ts";
import { FairShare } from "./fair-share.ts";
import { Outages } from "./outages.ts";
import { StoredDirectory } from "./stored-directory.ts";

/** Loads tables when they are wanted, and unloads them when they aren't. */
export class TableCache implements Tables {
  readonly directory: StoredDirectory;
  /** Whether other nodes write to the same logs. */
  readonly shared: boolean;
  readonly #context: NodeContext;
  readonly #bots: BotPool;
  readonly #outages: Outages;
  /** The ports that are the same for every table. */
  readonly #ports: Omit<TablePorts, "journal" | "records" | "think">;
  readonly #open = new Map<TableId, HostedTable>();
  readonly #loading = new Map<TableId, Promise<HostedTable>>();
  readonly #soon: (() => void)[] = [];

  constructor(context: NodeContext, bots: BotPool) {
    const { store, limits, metrics, report } = context;
    this.#context = context;
    this.#bots = bots;
    this.#outages = new Outages(context);
    this.shared = store.notices !== null;
    this.directory = new StoredDirectory(context, this);
    const callSoon = (): void => {
      for (const callback of this.#soon.splice(0)) callback();
    };
    const onDelay = (): void => metrics.throttled.inc();
    this.#ports = {
      leases: store.leases,
      directory: this.directory,
      shared: this.shared,
      reachableSince: this.#outages.reachableSince,
      newShare: () => new FairShare(limits, onDelay),
      beforeCommit: (callback) => store.beforeCommit(callback),
      soon: (callback) => {
        if (this.#soon.push(callback) === 1) setImmediate(callSoon);
      },
    };
    store.notices?.listen((id, entries) => void this.catchUp(id, entries).catch(report));
    metrics.gauge("tables", "Tables in this node's memory.", () => this.#open.size);
  }

  get inMemory(): ReadonlyMap<TableId, HostedTable> {
    return this.#open;
  }

  async acquire(id: TableId): Promise<HostedTable> {
    const table = this.#open.get(id) ?? (await this.#loadOnce(id));
    table.users++;
    try {
      // Alone on its log, a runner is behind only after a failed append, and it knows that itself.
      await table.runner.catchUp(this.shared ? Infinity : 0);
      return table;
    } catch (error) {
      table.release();
      throw error;
    }
  }

  create(id: TableId, entries: readonly Entry[]): Promise<void> {
    return this.#context.store.create(id, entries);
  }

  /** Any node serves any table. */
  reach<Result>(id: TableId, work: (table: HostedTable) => Result | Promise<Result>): Promise<Result> {
    return useTable(this, id, work);
  }

  /** Another node has made a log so long. A table that nobody here is using catches up when it is next wanted. */
  async catchUp(id: TableId, entries: number): Promise<void> {
    const table = this.#open.get(id);
    if (table && table.users > 0 && table.runner.state.entries < entries) await table.runner.catchUp(entries);
  }

  /** The table is no longer stored, or (`unavailable`) storage was put back to an earlier state of it. */
  drop(id: TableId, reason: "no-such-table" | "unavailable"): void {
    void this.#open.get(id)?.close(new ApiError(reason));
    this.#open.delete(id);
  }

  /** The site has just been seen to work. If that ends an outage, the tables' clocks start again. */
  reachable(): void {
    if (this.#outages.passed()) for (const table of this.#open.values()) table.resume();
  }

  unloadIdle(): void {
    const { clock, limits } = this.#context;
    const idleSince = clock.now() - limits.idleSeconds * SECOND;
    for (const table of this.#open.values()) {
      if (table.users > 0 || table.usedAt > idleSince) continue;
      // A copy that others write to may show a duty long done; if not, the sweep loads the table again.
      if (this.shared || nextDuty(table.runner.state) === null) this.drop(table.id, "unavailable");
    }
  }

  async close(reason: ApiError): Promise<void> {
    await Promise.all([...this.#open.values()].map((table) => table.close(reason)));
  }

  #loadOnce(id: TableId): Promise<HostedTable> {
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  /** The runner isn't woken: the sweep does that, after it has seen who is gone. */
  async #load(id: TableId): Promise<HostedTable> {
    const { store, closing } = this.#context;
    const journal = this.#observed(id, store.journal(id));
    const state = isTableId(id) ? await journal.load() : null;
    if (state === null) throw new ApiError("no-such-table");
    if (closing.aborted) throw new ApiError("unavailable");
    const table: HostedTable = new HostedTable(
      id,
      state,
      {
        ...this.#ports,
        journal,
        records: (range) => store.records(id, range),
        think: (view, bot) => this.#bots.think(table, view, bot),
      },
      this.#context,
    );
    this.#open.set(id, table);
    table.resume();
    return table;
  }

  #observed(id: TableId, journal: TableJournal): TableJournal {
    const { metrics, store } = this.#context;
    return {
      ...journal,
      append: async (batch) => {
        const start = performance.now();
        if (!(await journal.append(batch))) return false;
        metrics.appendSeconds.observe((performance.now() - start) / SECOND);
        for (const { type } of batch.entries) if (type === "moved") metrics.moves.inc();
        store.notices?.send(id, batch.after.entries);
        return true;
      },
    };
  }
}
