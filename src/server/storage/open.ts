import { sql } from "kysely";
import { storedCodes } from "./codes.ts";
import { StoredLeases } from "./leases.ts";
import { StoredJournal } from "./journal.ts";
import type { Connections } from "./postgres.ts";
import type { Database } from "./schema.ts";
import type { Store, StoreOptions } from "./store.ts";
import { deleteOld, dueTables } from "./retention.ts";

function storeOn(database: Database, adapter: Connections | null, onError: (error: unknown) => void): Store {
  const log = new StoredJournal(database, onError);
  const leases = new StoredLeases(database);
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
    due: (time, limit) => dueTables(database, time, limit),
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
  // The adapter has a pool of its own, so a burst of notices can't keep a move waiting for a connection.
  return storeOn(connectPostgres(url, onError), connectPool(url, onError), onError);
}
