import { sql } from "kysely";
import type { Pool } from "pg";
import type { RoundRecord } from "../../engine/records/record.ts";
import type { Entry } from "../../table/entries.ts";
import type { Journal } from "../../table/runner.ts";
import type { TableState } from "../../table/state.ts";
import { storedCodes, type Codes } from "./codes.ts";
import type { Database, TableId } from "./database.ts";
import { StoredJournal } from "./journal.ts";
import { Leases } from "./leases.ts";
import type { Connections } from "./postgres.ts";
import { deleteOld } from "./retention.ts";

/** Everything a server keeps. Times are epoch ms from the caller. Any call may reject, and none hangs. */
export interface Store {
  /** For Socket.IO's adapter. It is null on SQLite, where no other node can write. */
  readonly pool: Pool | null;
  /** Where the data is, without any password. */
  readonly description: string;
  readonly leases: Leases;
  readonly codes: Codes;

  /** Resolves once the table is durable. */
  create(table: TableId, entries: readonly Entry[]): Promise<void>;
  /** From the latest snapshot and the entries after it; null if there is no such table. */
  load(table: TableId): Promise<TableState | null>;
  /** Appends, and reads, made at about the same time share one statement and resolve together. */
  journal(table: TableId): Journal;
  /** How many entries each log has, for catching up after a lost notification. Deleted tables are left out. */
  lengths(tables: readonly TableId[]): Promise<Map<TableId, number>>;
  /** The records of finished rounds, oldest first. */
  records(table: TableId): Promise<RoundRecord[]>;
  /** Tables with a duty at or before this time, the most overdue first. */
  due(time: number, limit: number): Promise<TableId[]>;
  /** Deletes expired codes, and tables with no entry since `idleSince` and nobody present. Returns those tables. */
  deleteOld(idleSince: number, now: number): Promise<TableId[]>;

  /** Rejects if the database doesn't answer. */
  ping(): Promise<void>;
  /** Finishes the queued writes. Close Socket.IO first: its adapter holds one of the pool's connections. */
  close(): Promise<void>;
}

export interface StoreOptions {
  /** The folder for the SQLite file, made if need be. */
  readonly data: string;
  /** A `postgres://` URL, used instead of the folder. */
  readonly database?: string;
  /** Told of failures that no caller is waiting for, such as a dropped idle connection. */
  readonly onError?: (error: unknown) => void;
}

function storeOn(database: Database, adapter: Connections | null, onError: (error: unknown) => void): Store {
  const log = new StoredJournal(database, onError);
  const leases = new Leases(database);
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all([log.settle(), leases.settle()]);
    await Promise.all([database.close(), adapter?.close()]);
  }

  return {
    pool: adapter?.pool ?? null,
    description: database.description,
    leases,
    codes: storedCodes(database),
    create: (table, entries) => log.create(table, entries),
    load: (table) => log.load(table),
    journal: (table) => log.journal(table),
    lengths: (tables) => log.lengths(tables),
    records: (table) => log.records(table),
    due: (time, limit) => log.due(time, limit),
    deleteOld: (idleSince, now) => deleteOld(database, idleSince, now),
    async ping() {
      await sql`select 1 from game_tables limit 1`.execute(database.db);
    },
    close: () => (closed ??= close()),
  };
}

/** Opens the database and migrates it. Throws a `StorageError` if it can't be used. Only one driver is loaded. */
export async function openStore({ data, database: url, onError = () => undefined }: StoreOptions): Promise<Store> {
  if (url === undefined) {
    const { openSqlite } = await import("./sqlite.ts");
    return storeOn(await openSqlite(data), null, onError);
  }
  const { connectPool, connectPostgres, maintainPostgres } = await import("./postgres.ts");
  await maintainPostgres(url, () => Promise.resolve());
  // The adapter has a pool of its own, so a burst of notifications can't keep a move waiting for a connection.
  return storeOn(connectPostgres(url, onError), connectPool(url, onError), onError);
}
