import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Kysely, SqliteAdapter, SqliteDialect } from "kysely";
import { failure, StorageError, type Database, type Schema } from "./database.ts";
import { checkVersion, migrate } from "./migrations.ts";
import { connect, forKysely, rollBack, type Connection } from "./sqlite-driver.ts";

export const SQLITE_FILE = "onecard.db";
const LOCK_FILE = "onecard.lock";
/** The event loop stands still while SQLite waits for another program's write, so it doesn't wait long. */
const BUSY_MS = 250;

const SETTINGS = [
  "journal_mode = wal",
  // Every commit waits for the disk. On macOS a plain fsync would leave it in the drive's cache.
  "synchronous = full",
  "fullfsync = on",
  // Commits rewrite a few pages again and again. Fewer checkpoints copy them less often.
  "wal_autocheckpoint = 4000",
  "cache_size = -8000",
];

/** SQLite can roll back a change of schema, though Kysely assumes not: a migration cut short then leaves no trace. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationsAdapter();
  }
}

function databaseOn(connection: Connection, file: string): Database {
  const db = new Kysely<Schema>({ dialect: new Dialect({ database: forKysely(connection) }) });
  return { engine: "sqlite", db, description: file, close: () => db.destroy().finally(() => connection.close()) };
}

/**
 * Keeps other servers out of the folder, until the result is called. It is an open transaction on an empty database of
 * its own, so the system frees it however this process ends, and a backup can still read the real one.
 */
async function lock(folder: string): Promise<() => void> {
  const holder = await connect(join(folder, LOCK_FILE), 0);
  const unlock = (): void => {
    rollBack(holder);
    holder.close();
  };
  try {
    holder.exec("pragma journal_mode = memory; begin exclusive");
    return unlock;
  } catch (error) {
    unlock();
    if (!String(error).includes("database is locked")) throw error;
    throw new StorageError(`Another One Card server is using ${folder}: stop it, or name another folder with --data.`);
  }
}

function makeWritable(folder: string, file: string): void {
  try {
    // The database holds every hand, so it is its owner's alone.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
    for (const path of [folder, file, join(folder, LOCK_FILE)]) {
      if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
    }
  } catch (error) {
    throw failure(`write to the data folder ${folder}`, error);
  }
}

/** The folder's database, locked for this process and migrated. */
export async function openSqlite(data: string): Promise<Database> {
  const folder = resolve(data);
  const file = join(folder, SQLITE_FILE);
  makeWritable(folder, file);
  let unlock: (() => void) | undefined;
  let opened: Database | undefined;
  try {
    unlock = await lock(folder);
    const connection = await connect(file, BUSY_MS);
    const database = (opened = databaseOn(connection, file));
    await checkVersion(database);
    connection.exec(SETTINGS.map((setting) => `pragma ${setting}`).join(";"));
    await migrate(database);
    return {
      ...database,
      async close() {
        try {
          // libsql only closes the file once its statements are collected, so fold the write-ahead log in now.
          connection.exec("pragma wal_checkpoint(truncate)");
        } finally {
          await database.close().finally(unlock);
        }
      },
    };
  } catch (error) {
    await opened?.close();
    unlock?.();
    throw failure(`use the database ${file}`, error);
  }
}

/** The path of a database that must be there already. */
export function existingSqliteFile(data: string): string {
  const file = resolve(data, SQLITE_FILE);
  if (!existsSync(file)) throw new StorageError(`There is no database at ${file}: name its folder with --data.`);
  return file;
}

/** A connection beside a running server's. It takes no lock and migrates nothing. */
export async function readSqlite(file: string): Promise<Database> {
  accessSync(file, constants.R_OK);
  return databaseOn(await connect(file, 5000), file);
}
