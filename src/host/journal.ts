// How a table's log is stored: a row for each batch of entries, and now and then a snapshot.
import { apply, replayLog } from "../table/online/apply.ts";
import { nextDuty } from "../table/online/duties.ts";
import type { Entry } from "../table/entries.ts";
import type { Batch, Journal } from "../table/runner.ts";
import { fromSnapshot, toSnapshot, type Snapshot } from "../table/snapshot.ts";
import { recordOf, statusOf, type TableState } from "../table/state.ts";

/** A snapshot notes the log's size, so one is also taken each time the log has grown by this much. */
export const SIZE_STEP_BYTES = 250_000;

/** A batch, which took the log from `start` entries to `length`. Its entries, and any round's record, are JSON. */
export interface LogRow {
  table_id: string;
  start: number;
  length: number;
  at: number;
  due_at: number | null;
  entries: string;
  record: string | null;
}

/** A row as it is read back. `entries` is parsed JSON. */
export type StoredBatch = readonly [start: number, bytes: number, entries: unknown[]];

export interface StoredSnapshot {
  /** JSON; null until the table has one. */
  readonly snapshot: string | null;
  /** What the log took by then. */
  readonly bytes: number;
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

/** Where one table's rows are kept. */
export interface Rows {
  /** Loading the table replays at most so many entries. */
  readonly snapshotEvery: number;
  /** Null if there is no such table. */
  snapshot(): Promise<StoredSnapshot | null>;
  /** A snapshot only saves time, so no move waits for one, or hears of its failure. */
  saveSnapshot(row: LogRow, snapshot: StoredSnapshot): void;
  read(start: number): Promise<StoredBatch[]>;
  /** Resolves once the row is durable, to the bytes that it takes; to null if another writer has taken its place. */
  append(row: LogRow): Promise<number | null>;
}

/** One table's log, as one reader knows it. */
export interface TableJournal extends Journal {
  /** From the latest snapshot and the entries after it; null if there is no such table. */
  load(): Promise<TableState | null>;
  /** What the log takes on disk, as far as it has been loaded, read and appended to. */
  bytes(): number;
}

function rowOf(table: string, start: number, entries: readonly Entry[], dueAt: number | null): LogRow {
  return {
    table_id: table,
    start,
    length: start + entries.length,
    at: Math.floor(entries.at(-1)?.at ?? 0),
    due_at: dueAt === null ? null : Math.ceil(dueAt),
    entries: JSON.stringify(entries),
    record: null,
  };
}

export function firstRow(table: string, entries: readonly Entry[]): LogRow {
  return rowOf(table, 0, entries, nextDuty(replayLog(entries))?.at ?? null);
}

function endsRound({ before, after }: Batch): boolean {
  return statusOf(after) === "over" && (statusOf(before) !== "over" || before.game?.number !== after.game?.number);
}

function passesStep(from: number, to: number, step: number): boolean {
  return Math.floor(from / step) !== Math.floor(to / step);
}

export function journalOn(table: string, rows: Rows): TableJournal {
  const counted = { length: 0, bytes: 0 };
  const count = (start: number, length: number, bytes: number): void => {
    if (start !== counted.length) return;
    counted.length += length;
    counted.bytes += bytes;
  };
  const readAfter = async (start: number): Promise<Entry[]> => {
    const batches = await rows.read(start);
    for (const [first, bytes, entries] of batches) count(first, entries.length, bytes);
    return batches.flatMap(([, , entries]) => entries as Entry[]);
  };
  return {
    readAfter,
    bytes: () => counted.bytes,
    async load() {
      const stored = await rows.snapshot();
      if (stored === null) return null;
      const base = stored.snapshot === null ? null : fromSnapshot(JSON.parse(stored.snapshot) as Snapshot);
      Object.assign(counted, { length: base?.entries ?? 0, bytes: stored.bytes });
      const entries = await readAfter(counted.length);
      if (base !== null) return entries.reduce(apply, base);
      return entries.length === 0 ? null : replayLog(entries);
    },
    async append(batch) {
      const row = rowOf(table, batch.before.entries, batch.entries, batch.dueAt);
      const record = endsRound(batch) ? recordOf(batch.after) : null;
      if (record !== null) row.record = JSON.stringify(record);
      const bytes = await rows.append(row);
      if (bytes === null) return false;
      const before = counted.bytes;
      count(row.start, batch.entries.length, bytes);
      if (passesStep(row.start, row.length, rows.snapshotEvery) || passesStep(before, counted.bytes, SIZE_STEP_BYTES)) {
        rows.saveSnapshot(row, { snapshot: JSON.stringify(toSnapshot(batch.after)), bytes: counted.bytes });
      }
      return true;
    },
  };
}
