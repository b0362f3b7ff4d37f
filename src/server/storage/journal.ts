import { sql } from "kysely";
import type { RoundRecord } from "../../engine/records/record.ts";
import { apply, replayLog } from "../../table/apply.ts";
import type { Entry } from "../../table/entries.ts";
import type { Batch, Journal } from "../../table/runner.ts";
import { fromSnapshot, toSnapshot, type Snapshot } from "../../table/snapshot.ts";
import { recordOf, statusOf, type TableState } from "../../table/state.ts";
import { Batcher } from "./batcher.ts";
import { canBeKey, inLockOrder, selectRows, type Database, type Schema, type TableId } from "./database.ts";

type LogRow = Schema["log"];
type Place = Pick<LogRow, "table_id" | "start">;

/** Each deal gets a snapshot. So does every so many entries, since chat and presence add entries without any deal. */
const SNAPSHOT_EVERY = 250;

/** A commit costs more than the rest of a move, so a busy server waits a little for others to share it. */
const GAP_MS_PER_BUSY_TABLE = 0.2;
const LONGEST_GAP_MS = 20;
const BUSY_FOR_MS = 1000;

const PLACE_COLUMNS = { table_id: "text", start: "bigint" } as const;
const LOG_COLUMNS = {
  ...PLACE_COLUMNS,
  length: "bigint",
  at: "bigint",
  due_at: "bigint",
  entries: "text",
  record: "text",
} as const;

const LENGTH_OF_GIVEN = sql.raw("(select length from log where table_id = given.table_id order by start desc limit 1)");

function rowOf(table: TableId, start: number, entries: readonly Entry[]): LogRow {
  const at = Math.floor(entries.at(-1)?.at ?? 0);
  const length = start + entries.length;
  return { table_id: table, start, length, at, due_at: null, entries: JSON.stringify(entries), record: null };
}

function endsRound({ before, after }: Batch): boolean {
  return statusOf(after) === "over" && (statusOf(before) !== "over" || before.game?.number !== after.game?.number);
}

function needsSnapshot({ before, after }: Batch): boolean {
  const interval = (state: TableState): number => Math.floor(state.entries / SNAPSHOT_EVERY);
  return before.game?.number !== after.game?.number || interval(before) !== interval(after);
}

/** Every table's log. */
export class StoredJournal {
  readonly #database: Database;
  readonly #onError: (error: unknown) => void;
  readonly #appends = new Batcher(this.#insert.bind(this), this.#gapMs.bind(this));
  readonly #reads = new Batcher(this.#select.bind(this));
  readonly #snapshots = new Batcher(this.#saveSnapshots.bind(this), () => this.#gapMs() * 10);
  /** The tables that have been written to in this period of `BUSY_FOR_MS`, and how many were in the last. */
  #busy = { since: 0, tables: new Set<TableId>(), before: 0 };

  constructor(database: Database, onError: (error: unknown) => void) {
    this.#database = database;
    this.#onError = onError;
  }

  async create(table: TableId, entries: readonly Entry[]): Promise<void> {
    const row = rowOf(table, 0, entries);
    await this.#database.db.transaction().execute(async (db) => {
      await db.insertInto("game_tables").values({ id: table, active_at: row.at, snapshot_length: 0 }).execute();
      await db.insertInto("log").values(row).execute();
    });
  }

  async load(table: TableId): Promise<TableState | null> {
    if (!canBeKey(table)) return null;
    const { db } = this.#database;
    const stored = await db.selectFrom("game_tables").select("snapshot").where("id", "=", table).executeTakeFirst();
    if (stored === undefined) return null;
    const base = stored.snapshot === null ? null : fromSnapshot(JSON.parse(stored.snapshot) as Snapshot);
    const entries = await this.#reads.add({ table_id: table, start: base?.entries ?? 0 });
    if (base !== null) return entries.reduce(apply, base);
    return entries.length === 0 ? null : replayLog(entries);
  }

  journal(table: TableId): Journal {
    return {
      append: (batch) => this.#append(table, batch),
      readAfter: (start) => this.#reads.add({ table_id: table, start }),
    };
  }

  async lengths(tables: readonly TableId[]): Promise<Map<TableId, number>> {
    const { db, engine } = this.#database;
    const given = selectRows(engine, { table_id: "text" })(tables.map((table_id) => ({ table_id })));
    const { rows } = await sql<{ table_id: string; length: number | null }>`
      select table_id, ${LENGTH_OF_GIVEN} as length from (${given}) given`.execute(db);
    return new Map(rows.flatMap(({ table_id, length }) => (length === null ? [] : [[table_id, length]])));
  }

  async due(time: number, limit: number): Promise<TableId[]> {
    const due = this.#database.db.selectFrom("duties").select("table_id").where("due_at", "<=", time);
    return (await due.orderBy("due_at").limit(limit).execute()).map(({ table_id }) => table_id);
  }

  async records(table: TableId): Promise<RoundRecord[]> {
    // Left to itself, SQLite would walk the table's whole log.
    const index = sql.raw(this.#database.engine === "sqlite" ? "indexed by log_records" : "");
    const { rows } = await sql<{ record: string }>`
      select record from log ${index} where table_id = ${table} and record is not null order by start`.execute(
      this.#database.db,
    );
    return rows.map(({ record }) => JSON.parse(record) as RoundRecord);
  }

  /** Resolves once the queued work is done. */
  async settle(): Promise<void> {
    await Promise.all([this.#appends.settle(), this.#reads.settle()]);
    await this.#snapshots.settle();
  }

  async #append(table: TableId, batch: Batch): Promise<boolean> {
    const row = rowOf(table, batch.before.entries, batch.entries);
    if (batch.dueAt !== null) row.due_at = Math.ceil(batch.dueAt);
    if (endsRound(batch)) row.record = JSON.stringify(recordOf(batch.after));
    this.#busy.tables.add(table);
    const appended = await this.#appends.add(row);
    // A snapshot only saves time, so no move waits for one.
    if (appended && needsSnapshot(batch)) this.#snapshots.add([row, batch.after]).catch(this.#onError);
    return appended;
  }

  #gapMs(): number {
    const { since, tables } = this.#busy;
    const now = performance.now();
    if (now - since > BUSY_FOR_MS) this.#busy = { since: now, tables: new Set(), before: tables.size };
    return Math.min(LONGEST_GAP_MS, Math.max(this.#busy.before, tables.size) * GAP_MS_PER_BUSY_TABLE);
  }

  /** The key settles a race. The `where` keeps a log whole even if it was deleted, or restored to an earlier state. */
  async #insert(batches: LogRow[]): Promise<boolean[]> {
    const { db, engine } = this.#database;
    const given = selectRows(engine, LOG_COLUMNS)(inLockOrder(batches, (row) => row.table_id));
    const { rows } = await sql<Place>`
      insert into log select * from (${given}) given where start = ${LENGTH_OF_GIVEN}
      on conflict do nothing returning table_id, start`.execute(db);
    const inserted = new Set(rows.map(({ table_id, start }) => `${table_id} ${start}`));
    return batches.map(({ table_id, start }) => inserted.delete(`${table_id} ${start}`));
  }

  async #select(places: Place[]): Promise<Entry[][]> {
    const { db, engine } = this.#database;
    const given = selectRows(engine, { ...PLACE_COLUMNS, job: "bigint" })(places.map((at, job) => ({ ...at, job })));
    const { rows } = await sql<{ batches: string | null }>`
      select (
        select string_agg(entries, ',' order by start) from log where table_id = given.table_id and start >= given.start
      ) as batches from (${given}) given order by job`.execute(db);
    return rows.map(({ batches }) => (JSON.parse(`[${batches ?? ""}]`) as Entry[][]).flat());
  }

  async #saveSnapshots(jobs: [LogRow, TableState][]): Promise<undefined[]> {
    await this.#database.db.transaction().execute(async (db) => {
      for (const [{ table_id, at, length }, state] of inLockOrder(jobs, ([row]) => row.table_id)) {
        await db
          .updateTable("game_tables")
          .set({ snapshot: JSON.stringify(toSnapshot(state)), snapshot_length: length, active_at: at })
          .where("id", "=", table_id)
          .where("snapshot_length", "<", length)
          .execute();
      }
    });
    return [];
  }
}
