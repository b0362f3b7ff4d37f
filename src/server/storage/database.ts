// What the parts of storage share: the schema, the connection, and helpers for SQL that both engines read.
import { statfsSync } from "node:fs";
import { sql, type Generated, type Kysely, type RawBuilder } from "kysely";
import type { LogRow } from "../../host/journal.ts";
import { causeOf, UsageError } from "../../system/usage.ts";

/** The tables after the last migration. Values are text and whole numbers only: binding a boolean aborts libsql. */
export interface Schema {
  /** `active_at` and `log_bytes` are only brought up to date with a snapshot; the log has the last word. */
  game_tables: {
    id: string;
    active_at: number;
    snapshot_length: number;
    snapshot: string | null;
    log_bytes: Generated<number>;
    /** Set once the table has been idle for the usual time, and found worth keeping. */
    kept_longer: Generated<0 | 1>;
  };
  /** A row per batch, so a batch is atomic by itself. */
  log: LogRow;
  /** SQLite only: a ring that holds the log's newest rows. See log-tail.ts. */
  log_tail: { slot: number; position: number; batches: string };
  /** Each table's latest `due_at`, if it has one. A trigger on the log keeps it. */
  duties: { table_id: string; due_at: number };
  nodes: { id: string; expires_at: number; taken_for_dead: 0 | 1 };
  leases: { table_id: string; player: string; holder: string; expires_at: number };
  uptime: { started_at: number; ended_at: number };
  listings: { table_id: string; expires_at: number };
  codes: { kind: string; code: string; table_id: string; expires_at: number };
}

export type Engine = "sqlite" | "postgres";

export interface Database {
  readonly engine: Engine;
  readonly db: Kysely<Schema>;
  /** Where it is, without any password. */
  readonly description: string;
  close(): Promise<void>;
}

/** A database that can't be used. The message is one sentence for the host, and holds no password. */
export class StorageError extends UsageError {}

/** SQLite reports a full disk as such, or as any other failure to write. 53100 is PostgreSQL's code. */
export function isDiskFailure(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "53100" || /^(?:database or disk is full|disk I\/O error)/.test(message);
}

/** With less than this free, SQLite may still reuse its own files' space, but not for long. */
const LEAST_FREE_BYTES = 1_000_000;

export function isOnFullDisk(path: string): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(path);
    // Some virtual file systems report no size at all.
    return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
  } catch {
    return false;
  }
}

/** One sentence, such as "Can't write to /data: the disk is full." SQLite seldom says so, so `folders` are looked at. */
export function failure(action: string, error: unknown, folders: readonly string[] = []): StorageError {
  if (error instanceof StorageError) return error;
  const full = isDiskFailure(error) || /unable to open/i.test(String(error)) ? folders.find(isOnFullDisk) : undefined;
  return new StorageError(`Can't ${action}: ${full === undefined ? causeOf(error) : `the disk of ${full} is full`}.`);
}

type Value = string | number | null;

/** A `select` of the given rows. They travel as one parameter, so one prepared statement serves any number of them. */
export function selectRows<Column extends string>(
  engine: Engine,
  types: Readonly<Record<Column, "text" | "bigint">>,
): (rows: readonly Readonly<Record<Column, Value>>[]) => RawBuilder<unknown> {
  const names = Object.keys(types) as Column[];
  const columns = names.map((name, index) => `cast(value ->> ${index} as ${types[name]}) as ${name}`).join(", ");
  const head = sql.raw(`select ${columns} from ${engine === "sqlite" ? "json_each" : "jsonb_array_elements"}`);
  return (rows) => sql`${head}(${JSON.stringify(rows.map((row) => names.map((name) => row[name])))})`;
}

/** PostgreSQL refuses NUL and lone surrogates, so no stored key has one. Entries may, since JSON escapes both. */
export function canBeKey(text: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(text);
}

/** Nodes that lock rows in the same order can't deadlock. */
export function inLockOrder<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[] {
  return rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b))));
}
