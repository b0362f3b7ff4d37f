import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Kysely, SqliteAdapter, SqliteDialect } from "kysely";
import { failure, StorageError, type Database, type Schema } from "./database.ts";
import { checkVersion, migrate } from "./migrations.ts";
import { connect, forKysely, rollBack, type Connection } from "./sqlite-driver.ts";
import { beginNewLog, setForeignLogAside } from "./write-ahead-log.ts";

export const SQLITE_FILE = "onecard.db";
const LOCK_FILE = "onecard.lock";
/** The event loop stands still while SQLite waits for another program's write, so it doesn't wait long. */
const BUSY_MS = 250;

/** Commits rewrite a few pages again and again. Long logs copy them to the file less often. */
const LOG_BYTES = 16_000_000;

const SETTINGS = [
  "journal_mode = wal",
  // Every commit waits for the disk. On macOS a plain fsync would leave it in the drive's cache.
  "synchronous = full",
  "fullfsync = on",
  "wal_autocheckpoint = 0",
  // The next log overwrites the last in place, which takes less to sync than making a file longer.
  `journal_size_limit = ${LOG_BYTES}`,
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
  const afterCommit = (): void => {
    if ((statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) beginNewLog(connection);
  };
  const db = new Kysely<Schema>({ dialect: new Dialect({ database: forKysely(connection, afterCommit) }) });
  return { engine: "sqlite", db, description: file, close: () => db.destroy().finally(() => connection.close()) };
}

/**
 * Keeps other servers out of the folder, until the result is called. It is an open transaction on an empty database of
 * its own, so the system frees it however this process ends, and a backup can still read the real one.
 */
export async function lock(folder: string): Promise<() => void> {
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

/** A file with no log is whole by itself, and can be read on a full disk. */
function leaveNoLog(connection: Connection): void {
  // libsql only closes the file once its statements are collected, so it wouldn't fold the log in by itself.
  connection.exec("pragma wal_checkpoint(truncate)");
  try {
    connection.exec("pragma journal_mode = delete");
  } catch {
    // A backup is reading, or the disk is full. The log is empty all the same.
  }
}

/** The folder's database, locked for this process and migrated. `onNotice` gets a sentence for the host. */
export async function openSqlite(data: string, onNotice?: (sentence: string) => void): Promise<Database> {
  const folder = resolve(data);
  const file = join(folder, SQLITE_FILE);
  makeWritable(folder, file);
  let unlock: (() => void) | undefined;
  let opened: Database | undefined;
  try {
    unlock = await lock(folder);
    const aside = setForeignLogAside(file);
    if (aside !== null) onNotice?.(`The write-ahead log was another database's, so it is kept unapplied as ${aside}.`);
    const connection = await connect(file, BUSY_MS);
    const database = (opened = databaseOn(connection, file));
    await checkVersion(database);
    connection.exec(SETTINGS.map((setting) => `pragma ${setting}`).join(";"));
    // Twice, so that a stamp reaches the file itself, which then differs from every earlier copy of it.
    beginNewLog(connection);
    beginNewLog(connection);
    await migrate(database);
    return {
      ...database,
      async close() {
        try {
          leaveNoLog(connection);
        } finally {
          await database.close().finally(unlock);
        }
      },
    };
  } catch (error) {
    await opened?.close();
    unlock?.();
    throw failure(`use the database ${file}`, error, [folder]);
  }
}

/** The path of a database that must be there already. */
export function existingSqliteFile(data: string): string {
  const file = resolve(data, SQLITE_FILE);
  if (!existsSync(file)) throw new StorageError(`There is no database at ${file}: name its folder with --data.`);
  return file;
}

/** A connection beside a running server's. It keeps no lock and migrates nothing. */
export async function readSqlite(file: string): Promise<Database> {
  accessSync(file, constants.R_OK);
  // With no server running, a log that is there was left by a crash.
  if (existsSync(`${file}-wal`)) {
    const unlock = await lock(dirname(file)).catch(() => null);
    try {
      if (unlock !== null) setForeignLogAside(file);
    } finally {
      unlock?.();
    }
  }
  return databaseOn(await connect(file, 5000), file);
}
