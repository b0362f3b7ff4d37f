// The rows of every table's log. A row is a batch of entries, and its key is the table and its place in that log.
import { sql } from "kysely";
import type { LogRow, StoredBatch } from "../../host/journal.ts";
import type { TableId } from "../../host/ports.ts";
import { inLockOrder, selectRows, type Database, type Schema } from "./database.ts";
import { deleteSomeTables, type Idle } from "./retention.ts";

export type Place = Pick<LogRow, "table_id" | "start">;

/** About what a row's key and numbers take. */
const ROW_BYTES = 64;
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
const BATCH_AS_JSON = sql.raw(
  `'[' || start || ',' || (${ROW_BYTES} + octet_length(entries) + coalesce(octet_length(record), 0)) || ',' || entries || ']'`,
);

export function bytesOf({ entries, record }: LogRow): number {
  return ROW_BYTES + Buffer.byteLength(entries) + Buffer.byteLength(record ?? "");
}

/** Each method does all that it is given in one statement. */
export class Log {
  protected readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** The key settles a race. The `where` keeps a log whole even if it was deleted, or restored to an earlier state. */
  async append(batches: LogRow[]): Promise<boolean[]> {
    const { db, engine } = this.database;
    const given = selectRows(engine, LOG_COLUMNS)(inLockOrder(batches, (row) => row.table_id));
    const { rows } = await sql<Place>`
      insert into log select * from (${given}) given where start = ${LENGTH_OF_GIVEN}
      on conflict do nothing returning table_id, start`.execute(db);
    const inserted = new Set(rows.map(({ table_id, start }) => `${table_id} ${start}`));
    return batches.map(({ table_id, start }) => inserted.delete(`${table_id} ${start}`));
  }

  /** For each place, the batches from there on. */
  async read(places: Place[]): Promise<StoredBatch[][]> {
    const { db, engine } = this.database;
    const given = selectRows(engine, { ...PLACE_COLUMNS, job: "bigint" })(places.map((at, job) => ({ ...at, job })));
    const { rows } = await sql<{ batches: string | null }>`
      select (
        select string_agg(${BATCH_AS_JSON}, ',' order by start) from log
        where table_id = given.table_id and start >= given.start
      ) as batches from (${given}) given order by job`.execute(db);
    return rows.map(({ batches }) => JSON.parse(`[${batches ?? ""}]`) as StoredBatch[]);
  }

  async lengths(tables: readonly TableId[]): Promise<Map<TableId, number>> {
    const { db, engine } = this.database;
    const given = selectRows(engine, { table_id: "text" })(tables.map((table_id) => ({ table_id })));
    const { rows } = await sql<{ table_id: string; length: number | null }>`
      select table_id, ${LENGTH_OF_GIVEN} as length from (${given}) given`.execute(db);
    return new Map(rows.flatMap(({ table_id, length }) => (length === null ? [] : [[table_id, length]])));
  }

  /** The most overdue first. */
  due(time: number, limit: number): Promise<Schema["duties"][]> {
    const due = this.database.db.selectFrom("duties").selectAll().where("due_at", "<=", time);
    return due.orderBy("due_at").limit(limit).execute();
  }

  /** Deletes a few of the idle tables, and returns them. */
  deleteIdle(idle: Idle): Promise<TableId[]> {
    return deleteSomeTables(this.database, idle, []);
  }

  /** Leaves every row in the table `log`. */
  flush(): Promise<void> {
    return Promise.resolve();
  }
}
