import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import type { RecordRange, StoredRecord, TableJournal } from "../../host/journal.ts";
import type { Codes, TableId } from "../../host/ports.ts";
import type { Entry } from "../../table/entries.ts";
import type { TableState } from "../../table/state.ts";
import { storedCodes } from "./codes.ts";
import { failure, isOnFullDisk, StorageError, type Database } from "./database.ts";
import { Journals } from "./journal.ts";
import { StoredLeases } from "./leases.ts";
import { storedListings, type Listings } from "./listings.ts";
import { Log } from "./log.ts";
import { TailedLog } from "./log-tail.ts";
import type { Notices } from "./notices.ts";
import { deleteExpired, keepLonger, type Idle } from "./retention.ts";
import { storedUptime, type Uptime } from "./uptime.ts";

/** Which tables are kept beyond the usual time, and until when. */
interface Longer {
  readonly idleSince: number;
  readonly applies: (state: TableState) => boolean;
}

/** PostgreSQL's files don't shrink when tables go, so there the logs are added up, with a guess for what no snapshot counts yet. */
const BYTES = {
  sqlite: sql<{ bytes: number }>`
    select (page_count - freelist_count) * page_size as bytes from pragma_page_count, pragma_freelist_count, pragma_page_size`,
  postgres: sql<{ bytes: number }>`select coalesce(sum(log_bytes + 20000), 0)::bigint as bytes from game_tables`,
};

/** Everything a server keeps. Times are epoch ms from the caller. Any call may reject, and none hangs. */
export interface Store {
  readonly database: Database;
  /** Null on SQLite, where no other node can write. */
  readonly notices: Notices | null;
  readonly leases: StoredLeases;
  readonly codes: Codes;
  readonly listings: Listings;
  readonly uptime: Uptime;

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
  deleteOld(idleSince: number, now: number, longer?: Longer): Promise<TableId[]>;
  /** About what all the tables take. */
  bytes(): Promise<number>;

  /** Rejects if the database doesn't answer, and with a `StorageError` if its disk is full. */
  ping(): Promise<void>;
  /** Finishes the queued writes. */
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

function storeOn(database: Database, log: Log, notices: Notices | null, onError: (error: unknown) => void): Store {
  const journals = new Journals(database, log, onError);
  const leases = new StoredLeases(database);
  const folders = database.engine === "sqlite" ? [dirname(database.description)] : [];
  let closed: Promise<void> | undefined;

  async function deleteIdle(idle: Idle): Promise<TableId[]> {
    const deleted: TableId[] = [];
    for (;;) {
      const tables = await log.deleteIdle(idle);
      if (tables.length === 0) return deleted;
      deleted.push(...tables);
      await setImmediate();
    }
  }

  async function close(): Promise<void> {
    await Promise.all([journals.settle(), leases.settle()]);
    try {
      await log.flush().finally(() => Promise.all([database.close(), notices?.close()]));
    } catch (error) {
      throw failure(`close the database ${database.description} cleanly, though no move is lost`, error, folders);
    }
  }

  return {
    database,
    notices,
    leases,
    codes: storedCodes(database),
    listings: storedListings(database),
    uptime: storedUptime(database),
    create: (table, entries) => journals.create(table, entries),
    journal: (table) => journals.of(table),
    beforeCommit: (callback) => journals.beforeCommit(callback),
    lengths: (tables) => log.lengths(tables),
    records: (table, range) => journals.records(table, range),
    due: async (time, limit) => (await log.due(time, limit)).map(({ table_id }) => table_id),
    async deleteOld(since, now, longer) {
      await deleteExpired(database, now);
      if (longer === undefined) return deleteIdle({ since, now, keptLonger: 0 });
      await keepLonger(database, since, (table) =>
        journals
          .of(table)
          .load()
          .then((state) => state !== null && longer.applies(state))
          // One that can't be read just now may be worth keeping.
          .catch(() => true),
      );
      const deleted = await deleteIdle({ since, now, keptLonger: 0 });
      return deleted.concat(await deleteIdle({ since: longer.idleSince, now, keptLonger: 1 }));
    },
    bytes: async () => (await BYTES[database.engine].execute(database.db)).rows[0]?.bytes ?? 0,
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
  const { connectNotices, connectPostgres, maintainPostgres } = await import("./postgres.ts");
  await maintainPostgres(url, () => Promise.resolve());
  const database = connectPostgres(url, onError);
  return storeOn(database, new Log(database), await connectNotices(url, onError), onError);
}
