// One connection to a SQLite file: by Node's own module, or by libsql on a Node that has none.
import type { SqliteDatabase, SqliteStatement } from "kysely";
import { StorageError } from "./database.ts";

interface Statement {
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
}

export interface Connection {
  exec(text: string): void;
  prepare(text: string): Statement;
  close(): void;
}

// Node 22 warns that its SQLite is experimental, which a host can do nothing about, and which would spoil a JSON log.
const warners = process.listeners("warning");
process.removeAllListeners("warning").on("warning", (warning) => {
  if (!warning.message.startsWith("SQLite is an experimental")) for (const warn of warners) warn(warning);
});

async function connectLibsql(file: string): Promise<Connection> {
  const { default: Libsql } = await import("libsql").catch(() => {
    throw new StorageError(
      `Node ${process.versions.node} has no SQLite, and libsql can't be loaded: use Node 22.13 or later.`,
    );
  });
  const connection = new Libsql(file);
  // libsql closes a file twice, a use after free, unless a statement outlives its connection (tursodatabase/libsql#2251).
  const survivor = connection.prepare("select 1");
  return {
    exec: (text) => void connection.exec(text),
    prepare(text) {
      const statement = connection.prepare(text);
      return { all: (...values) => statement.all(values), run: (...values) => statement.run(values) };
    },
    close() {
      connection.close();
      survivor.raw();
    },
  };
}

/** Each connection must be closed, once. While another program writes, it blocks for up to `busyMs`. */
export async function connect(file: string, busyMs: number): Promise<Connection> {
  const builtIn = process.getBuiltinModule("node:sqlite") as
    { DatabaseSync: new (file: string) => Connection } | undefined;
  const connection = builtIn ? new builtIn.DatabaseSync(file) : await connectLibsql(file);
  connection.exec(`pragma busy_timeout = ${busyMs}`);
  return connection;
}

export function rollBack(connection: Connection): void {
  try {
    connection.exec("rollback");
  } catch {
    // After some failures SQLite has rolled back by itself.
  }
}

/**
 * The connection as Kysely wants it, with each statement prepared only once.
 *
 * libsql can't reset a prepared statement that has met a lock, and until it runs again later writes seem to succeed
 * but are never committed. So locks are taken, and commits made, by `exec` alone, which leaves nothing running.
 */
export function forKysely(connection: Connection, afterCommit: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  let inTransaction = false;

  function control(text: string): void {
    inTransaction = false;
    if (text === "rollback") rollBack(connection);
    else connection.exec(text === "begin" ? "begin immediate" : text);
    inTransaction = text === "begin";
    if (text === "commit") afterCommit();
  }

  function committed<Result>(write: () => Result): Result {
    if (inTransaction) return write();
    control("begin");
    try {
      const result = write();
      control("commit");
      return result;
    } catch (error) {
      control("rollback");
      throw error;
    }
  }

  function prepare(text: string): SqliteStatement {
    const statement: Statement = /^(?:begin|commit|rollback)$/.test(text)
      ? { all: () => [], run: () => (control(text), { changes: 0, lastInsertRowid: 0 }) }
      : connection.prepare(text);
    const execute: typeof committed = /^\s*(?:insert|update|delete)\b/.test(text) ? committed : (read) => read();
    return {
      reader: /^\s*(?:select|with)\b|\breturning\b/.test(text),
      all: (values) => execute(() => statement.all(...values)),
      run: (values) => execute(() => statement.run(...values)),
      iterate: (values) => statement.all(...values).values(),
    };
  }

  return {
    close: () => undefined,
    prepare(text) {
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}
