import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import { failure, StorageError, type Database, type Schema } from "./database.ts";
import { checkVersion, migrate } from "./migrations.ts";

export const SQLITE_FILE = "onecard.db";
const LOCK_FILE = "onecard.lock";
/** The event loop stands still while SQLite waits for another program's write, so it doesn't wait long. */
const BUSY_MS = 250;

const SETTINGS = [
  "journal_mode = wal",
  // Every commit waits for the disk. On macOS a plain fsync would leave it in the drive's cache.
  "synchronous = full",
  "fullfsync = on",
  // Each table in play rewrites one page again and again. Fewer checkpoints copy it less often.
  "wal_autocheckpoint = 8000",
  "cache_size = -16000",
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

/**
 * libsql can't reset a prepared statement that has met a lock, and until it runs again later writes seem to succeed
 * but are never committed. So locks are taken, and commits made, by `exec` alone, which leaves nothing running.
 */
function prepare(connection: Libsql.Database, text: string): SqliteStatement {
  const statement = connection.prepare(text);
  const writes = /^\s*(insert|update|delete)\b/.test(text);

  function execute<Result>(step: () => Result): Result {
    if (!writes || connection.inTransaction) return step();
    connection.exec("begin immediate");
    try {
      const result = step();
      connection.exec("commit");
      return result;
    } finally {
      rollBack(connection);
    }
  }

  return {
    reader: statement.reader,
    all: (parameters) => execute(() => statement.all(parameters)),
    run(parameters) {
      if (text === "begin") connection.exec("begin immediate");
      else if (text === "commit") connection.exec("commit");
      else if (text === "rollback") rollBack(connection);
      else return execute(() => statement.run(parameters));
      return { changes: 0, lastInsertRowid: 0 };
    },
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/** After some failures SQLite has rolled back by itself. */
function rollBack(connection: Libsql.Database): void {
  if (connection.inTransaction) connection.exec("rollback");
}

/** Kysely prepares each query anew, which costs more than most of ours take to run. Their texts are few. */
function cachingStatements(connection: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => connection.close(),
    prepare(text) {
      const statement = statements.get(text) ?? prepare(connection, text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function databaseOn(connection: Libsql.Database, file: string): Database {
  const db = new Kysely<Schema>({ dialect: new Dialect({ database: cachingStatements(connection) }) });
  return { engine: "sqlite", db, description: file, close: () => db.destroy() };
}

/**
 * Keeps other servers out of the folder. It is an open transaction on an empty database of its own, so the system
 * frees it however this process ends, and a backup can still read the real one.
 */
function lock(folder: string): Libsql.Database {
  const holder = new Libsql(join(folder, LOCK_FILE));
  try {
    holder.exec("pragma journal_mode = memory; begin exclusive");
    return holder;
  } catch (error) {
    holder.close();
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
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
  let holder: Libsql.Database | undefined;
  try {
    holder = lock(folder);
    const connection = new Libsql(file, { timeout: BUSY_MS });
    const database = databaseOn(connection, file);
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
          await database.close();
          holder?.close();
        }
      },
    };
  } catch (error) {
    holder?.close();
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
export function readSqlite(file: string): Database {
  accessSync(file, constants.R_OK);
  return databaseOn(new Libsql(file, { timeout: 5000 }), file);
}
