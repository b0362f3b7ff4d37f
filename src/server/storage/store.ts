import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { Pool } from "pg";
import type { Entry } from "../../table/entries.ts";
import { storedCodes, type Codes } from "./codes.ts";
import { failure, isOnFullDisk, StorageError, type Database, type TableId } from "./database.ts";
import { Journals, type RecordRange, type StoredRecord, type TableJournal } from "./journal.ts";
import { Leases } from "./leases.ts";
import { storedListings, type Listings } from "./listings.ts";
import { Log } from "./log.ts";
import { TailedLog } from "./log-tail.ts";
import type { Connections } from "./postgres.ts";
import { deleteExpired } from "./retention.ts";

/** Everything a server keeps. Times are epoch ms from the caller. Any call may reject, and none hangs. */
export interface Store {
  /** For Socket.IO's adapter. It is null on SQLite, where no other node can write. */
  readonly pool: Pool | null;
  /** Where the data is, without any password. */
  readonly description: string;
  readonly leases: Leases;
  readonly codes: Codes;
  readonly listings: Listings;

  /** Resolves once the table is durable. */
  create(table: TableId, entries: readonly Entry[]): Promise<void>;
  journal(table: TableId): TableJournal;
  /** Calls back just in time for an append to join the next commit. The callback must not throw. */
  beforeCommit(callback: () => void): void;
  /** How many entries each log has, for catching up after a lost notification. Deleted tables are left out. */
  lengths(tables: readonly TableId[]): Promise<Map<TableId, number>>;
  /** The records of finished rounds, oldest first. */
  records(table: TableId, range: RecordRange): Promise<StoredRecord[]>;
  /** Tables with a duty at or before this time, the most overdue first. */
  due(time: number, limit: number): Promise<TableId[]>;
  /** Deletes expired codes and listings, and tables with no entry since `idleSince` and nobody present. Returns those tables. */
  deleteOld(idleSince: number, now: number): Promise<TableId[]>;

  /** Rejects if the database doesn't answer, and with a `StorageError` if its disk is full. */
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
  /** Told of what the host should know, in a sentence. */
  readonly onNotice?: (sentence: string) => void;
}

function storeOn(database: Database, log: Log, adapter: Connections | null, onError: (error: unknown) => void): Store {
  const journals = new Journals(database, log, onError);
  const leases = new Leases(database);
  const folders = database.engine === "sqlite" ? [dirname(database.description)] : [];
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    await Promise.all([journals.settle(), leases.settle()]);
    try {
      await log.flush().finally(() => Promise.all([database.close(), adapter?.close()]));
    } catch (error) {
      throw failure(`close the database ${database.description} cleanly, though no move is lost`, error, folders);
    }
  }

  return {
    pool: adapter?.pool ?? null,
    description: database.description,
    leases,
    codes: storedCodes(database),
    listings: storedListings(database),
    create: (table, entries) => journals.create(table, entries),
    journal: (table) => journals.of(table),
    beforeCommit: (callback) => journals.beforeCommit(callback),
    lengths: (tables) => log.lengths(tables),
    records: (table, range) => journals.records(table, range),
    due: async (time, limit) => (await log.due(time, limit)).map(({ table_id }) => table_id),
    async deleteOld(idleSince, now) {
      await deleteExpired(database, now);
      const deleted: TableId[] = [];
      for (;;) {
        const tables = await log.deleteIdle(idleSince, now);
        if (tables.length === 0) return deleted;
        deleted.push(...tables);
        await setImmediate();
      }
    },
    async ping() {
      await sql`select 1 from game_tables limit 1`.execute(database.db);
      const isFull = journals.diskFailed || folders.some(isOnFullDisk);
      if (isFull) throw new StorageError("The database's disk is full.");
    },
    close: () => (closed ??= close()),
  };
}

/** Opens the database and migrates it. Throws a `StorageError` if it can't be used. Only one driver is loaded. */
export async function openStore({
  data,
  database: url,
  onError = () => undefined,
  onNotice,
}: StoreOptions): Promise<Store> {
  if (url === undefined) {
    const { openSqlite } = await import("./sqlite.ts");
    const database = await openSqlite(data, onNotice);
    return storeOn(database, await TailedLog.open(database), null, onError);
  }
  const { connectPool, connectPostgres, maintainPostgres } = await import("./postgres.ts");
  await maintainPostgres(url, () => Promise.resolve());
  const database = connectPostgres(url, onError);
  // The adapter has a pool of its own, so a burst of notifications can't keep a move waiting for a connection.
  return storeOn(database, new Log(database), connectPool(url, onError), onError);
}
