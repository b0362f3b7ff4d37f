import { sql } from "kysely";
import {
  firstRow,
  journalOn,
  type LogRow,
  type RecordRange,
  type StoredRecord,
  type StoredSnapshot,
  type TableJournal,
} from "../../host/journal.ts";
import type { TableId } from "../../host/ports.ts";
import type { Entry } from "../../table/entries.ts";
import { Batcher, nap } from "./batcher.ts";
import { canBeKey, inLockOrder, isDiskFailure, type Database } from "./database.ts";
import { bytesOf, type Log, type Place } from "./log.ts";

/** Replaying so many entries takes a few milliseconds. */
const SNAPSHOT_EVERY = 250;

/** A commit costs more than the rest of a move, so a busy server waits a little for others to share it. */
const GAP_MS_PER_BUSY_TABLE = 0.2;
const LONGEST_GAP_MS = 20;
const BUSY_FOR_MS = 1000;

/** A full disk counts against readiness for this long, unless an append works sooner. */
const FULL_FOR_MS = 10_000;

interface SnapshotJob extends StoredSnapshot {
  readonly row: LogRow;
}

/** Every table's journal. Appends, and reads, made at about the same time share one statement. */
export class Journals {
  readonly #database: Database;
  readonly #log: Log;
  readonly #onError: (error: unknown) => void;
  readonly #appends: Batcher<LogRow, boolean>;
  readonly #reads = new Batcher((places: Place[]) => this.#log.read(places));
  readonly #snapshots = new Batcher(this.#saveSnapshots.bind(this), () => this.#gapMs() * 10);
  /** The tables that have been written to in this period of `BUSY_FOR_MS`, and how many were in the last. */
  #busy = { since: 0, tables: new Set<TableId>(), before: 0 };
  #fullUntil = 0;

  constructor(database: Database, log: Log, onError: (error: unknown) => void) {
    this.#database = database;
    this.#log = log;
    this.#onError = onError;
    // A nap would hold up PostgreSQL's answers.
    this.#appends = new Batcher(
      this.#insert.bind(this),
      this.#gapMs.bind(this),
      database.engine === "sqlite" ? nap : undefined,
    );
  }

  /** Whether the disk has just refused an append. */
  get diskFailed(): boolean {
    return performance.now() < this.#fullUntil;
  }

  beforeCommit(callback: () => void): void {
    this.#appends.beforeNext(callback);
  }

  async create(table: TableId, entries: readonly Entry[]): Promise<void> {
    const row = firstRow(table, entries);
    await this.#database.db.transaction().execute(async (db) => {
      await db.insertInto("game_tables").values({ id: table, active_at: row.at, snapshot_length: 0 }).execute();
      await db.insertInto("log").values(row).execute();
    });
  }

  of(table: TableId): TableJournal {
    return journalOn(table, {
      snapshotEvery: SNAPSHOT_EVERY,
      snapshot: () => this.#snapshotOf(table),
      saveSnapshot: (row, snapshot) => void this.#snapshots.add({ row, ...snapshot }).catch(this.#onError),
      read: (start) => this.#reads.add({ table_id: table, start }),
      append: async (row) => {
        this.#busy.tables.add(table);
        return (await this.#appends.add(row)) ? bytesOf(row) : null;
      },
    });
  }

  async records(table: TableId, { after = -1, offset = 0, limit }: RecordRange): Promise<StoredRecord[]> {
    // Left to itself, SQLite would walk the table's whole log.
    const index = sql.raw(this.#database.engine === "sqlite" ? "indexed by log_records" : "");
    const { rows } = await sql<StoredRecord>`
      select start, record from log where table_id = ${table} and start in (
        select start from log ${index} where table_id = ${table} and record is not null and start > ${after}
        order by start limit ${limit} offset ${offset}
      ) order by start`.execute(this.#database.db);
    return rows;
  }

  /** Resolves once the queued work is done. */
  async settle(): Promise<void> {
    await Promise.all([this.#appends.settle(), this.#reads.settle()]);
    await this.#snapshots.settle();
  }

  async #snapshotOf(table: TableId): Promise<StoredSnapshot | null> {
    if (!canBeKey(table)) return null;
    const stored = this.#database.db.selectFrom("game_tables").select(["snapshot", "log_bytes as bytes"]);
    return (await stored.where("id", "=", table).executeTakeFirst()) ?? null;
  }

  #gapMs(): number {
    const { since, tables } = this.#busy;
    const now = performance.now();
    if (now - since > BUSY_FOR_MS) this.#busy = { since: now, tables: new Set(), before: tables.size };
    return Math.min(LONGEST_GAP_MS, Math.max(this.#busy.before, tables.size) * GAP_MS_PER_BUSY_TABLE);
  }

  async #insert(rows: LogRow[]): Promise<boolean[]> {
    try {
      const results = await this.#log.append(rows);
      this.#fullUntil = 0;
      return results;
    } catch (error) {
      if (isDiskFailure(error)) this.#fullUntil = performance.now() + FULL_FOR_MS;
      throw error;
    }
  }

  async #saveSnapshots(jobs: SnapshotJob[]): Promise<undefined[]> {
    const latest = new Map(jobs.map((job) => [job.row.table_id, job]));
    await this.#database.db.transaction().execute(async (db) => {
      for (const { row, snapshot, bytes } of inLockOrder([...latest.values()], (job) => job.row.table_id)) {
        const { table_id, at, length } = row;
        await db
          .updateTable("game_tables")
          .set({
            snapshot,
            snapshot_length: length,
            active_at: at,
            log_bytes: bytes,
          })
          .where("id", "=", table_id)
          .where("snapshot_length", "<", length)
          .execute();
      }
    });
    return [];
  }
}
