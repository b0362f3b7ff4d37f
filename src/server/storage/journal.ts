import { sql } from "kysely";
import { apply, replayLog } from "../../table/apply.ts";
import type { Entry } from "../../table/entries.ts";
import type { Batch, Journal } from "../../table/runner.ts";
import { fromSnapshot, toSnapshot, type Snapshot } from "../../table/snapshot.ts";
import { recordOf, statusOf, type TableState } from "../../table/state.ts";
import { Batcher } from "./batcher.ts";
import { canBeKey, inLockOrder, isDiskFailure, type Database, type TableId } from "./database.ts";
import { bytesOf, type Log, type LogRow, type Place } from "./log.ts";

/** Loading a table replays at most so many entries, which takes a few milliseconds. */
const SNAPSHOT_EVERY = 250;

/** A commit costs more than the rest of a move, so a busy server waits a little for others to share it. */
const GAP_MS_PER_BUSY_TABLE = 0.2;
const LONGEST_GAP_MS = 20;
const BUSY_FOR_MS = 1000;

/** A full disk counts against readiness for this long, unless an append works sooner. */
const FULL_FOR_MS = 10_000;

/** One table's log, as one reader knows it. */
export interface TableJournal extends Journal {
  /** From the latest snapshot and the entries after it; null if there is no such table. */
  load(): Promise<TableState | null>;
  /** What the log takes on disk, as far as it has been loaded, read and appended to. */
  bytes(): number;
}

/** A finished round's record as JSON, and its place in the log. */
export interface StoredRecord {
  readonly start: number;
  readonly record: string;
}

export interface RecordRange {
  /** Only those after this `start`. */
  readonly after?: number;
  readonly offset?: number;
  readonly limit: number;
}

interface SnapshotJob {
  readonly row: LogRow;
  readonly state: TableState;
  readonly bytes: number;
}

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
  return interval(before) !== interval(after);
}

/** Every table's journal. Appends, and reads, made at about the same time share one statement. */
export class Journals {
  readonly #database: Database;
  readonly #log: Log;
  readonly #onError: (error: unknown) => void;
  readonly #appends = new Batcher(this.#insert.bind(this), this.#gapMs.bind(this));
  readonly #reads = new Batcher((places: Place[]) => this.#log.read(places));
  readonly #snapshots = new Batcher(this.#saveSnapshots.bind(this), () => this.#gapMs() * 10);
  /** The tables that have been written to in this period of `BUSY_FOR_MS`, and how many were in the last. */
  #busy = { since: 0, tables: new Set<TableId>(), before: 0 };
  #fullUntil = 0;

  constructor(database: Database, log: Log, onError: (error: unknown) => void) {
    this.#database = database;
    this.#log = log;
    this.#onError = onError;
  }

  /** Whether the disk has just refused an append. */
  get diskFailed(): boolean {
    return performance.now() < this.#fullUntil;
  }

  beforeCommit(callback: () => void): void {
    this.#appends.beforeNext(callback);
  }

  async create(table: TableId, entries: readonly Entry[]): Promise<void> {
    const row = rowOf(table, 0, entries);
    await this.#database.db.transaction().execute(async (db) => {
      await db.insertInto("game_tables").values({ id: table, active_at: row.at, snapshot_length: 0 }).execute();
      await db.insertInto("log").values(row).execute();
    });
  }

  of(table: TableId): TableJournal {
    let counted = { length: 0, bytes: 0 };
    const count = (start: number, length: number, bytes: number): void => {
      if (start === counted.length) counted = { length: start + length, bytes: counted.bytes + bytes };
    };
    const readAfter = async (start: number): Promise<Entry[]> => {
      const batches = await this.#reads.add({ table_id: table, start });
      for (const [first, bytes, entries] of batches) count(first, entries.length, bytes);
      return batches.flatMap(([, , entries]) => entries as Entry[]);
    };
    return {
      readAfter,
      bytes: () => counted.bytes,
      load: async () => {
        const stored = await this.#snapshotOf(table);
        if (stored === undefined) return null;
        const base = stored.snapshot === null ? null : fromSnapshot(JSON.parse(stored.snapshot) as Snapshot);
        counted = { length: base?.entries ?? 0, bytes: stored.log_bytes };
        const entries = await readAfter(counted.length);
        if (base !== null) return entries.reduce(apply, base);
        return entries.length === 0 ? null : replayLog(entries);
      },
      append: async (batch) => {
        const row = rowOf(table, batch.before.entries, batch.entries);
        if (batch.dueAt !== null) row.due_at = Math.ceil(batch.dueAt);
        const record = endsRound(batch) ? recordOf(batch.after) : null;
        if (record !== null) row.record = JSON.stringify(record);
        this.#busy.tables.add(table);
        if (!(await this.#appends.add(row))) return false;
        count(row.start, batch.entries.length, bytesOf(row));
        // A snapshot only saves time, so no move waits for one.
        if (needsSnapshot(batch))
          this.#snapshots.add({ row, state: batch.after, bytes: counted.bytes }).catch(this.#onError);
        return true;
      },
    };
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

  async #snapshotOf(table: TableId): Promise<{ snapshot: string | null; log_bytes: number } | undefined> {
    if (!canBeKey(table)) return undefined;
    const { db } = this.#database;
    return db.selectFrom("game_tables").select(["snapshot", "log_bytes"]).where("id", "=", table).executeTakeFirst();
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
      for (const { row, state, bytes } of inLockOrder([...latest.values()], (job) => job.row.table_id)) {
        const { table_id, at, length } = row;
        await db
          .updateTable("game_tables")
          .set({
            snapshot: JSON.stringify(toSnapshot(state)),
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
