import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { failure, StorageError, type Database, type Schema } from "./database.ts";
import { migrate } from "./migrations.ts";
import { Notices } from "./notices.ts";
import { describeUrl, readUrl, tlsAdvice } from "./postgres-url.ts";

const TIMEOUT_MS = 5000;
/** A move is only acknowledged once it is on disk, whatever the database's own default. */
const FORCE_SYNCHRONOUS_COMMIT =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";

/** The server gives up first, so a query that the client has given up on is rarely still running. */
const SET_TIMEOUTS = `set statement_timeout = ${TIMEOUT_MS - 1000}; set idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;

function configOf(url: string, timeouts: boolean): pg.ClientConfig {
  return {
    ...readUrl(url),
    fallback_application_name: "onecard",
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    query_timeout: timeouts ? TIMEOUT_MS : undefined,
  };
}

/** They have a connection of their own, so a burst of them can't keep a move waiting for one. */
export async function connectNotices(url: string, onError: (error: unknown) => void): Promise<Notices> {
  const notices = new Notices(() => new pg.Client(configOf(url, true)), onError);
  await notices.connect();
  return notices;
}

/** A pool that outlives restarts of the database. */
function connectPool(url: string, onError: (error: unknown) => void, timeouts: boolean): pg.Pool {
  return new pg.Pool({
    ...configOf(url, timeouts),
    max: 5,
    // Poolers such as PgBouncer refuse settings that come with the login. The pool waits for this, whatever its type says.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises
    onConnect(client) {
      client.setTypeParser(pg.types.builtins.INT8, Number);
      // The pool only listens to idle clients, and an error without a listener would end the process.
      client.on("error", () => undefined);
      return client.query(timeouts ? `${FORCE_SYNCHRONOUS_COMMIT}; ${SET_TIMEOUTS}` : FORCE_SYNCHRONOUS_COMMIT);
    },
  }).on("error", onError);
}

/** For Kysely: each query is planned once per connection, and a connection whose query timed out is not used again. */
function cachingStatements(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  const wrappers = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  function wrap(client: pg.PoolClient): PostgresPoolClient {
    let broken = false;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      const name = names.get(text) ?? `onecard_${names.size}`;
      names.set(text, name);
      try {
        return await client.query({ name, text, values });
      } catch (error) {
        broken ||= !(error instanceof pg.DatabaseError && error.severity === "ERROR");
        throw error;
      }
    }
    // The cast leaves out cursors, which we don't use.
    return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
  }

  return {
    async connect() {
      const client = await pool.connect();
      const wrapper = wrappers.get(client) ?? wrap(client);
      wrappers.set(client, wrapper);
      return wrapper;
    },
    end: () => pool.end(),
  };
}

/** It connects when first asked something. */
export function connectPostgres(url: string, onError: (error: unknown) => void, timeouts = true): Database {
  const description = describeUrl(url);
  const pool = connectPool(url, onError, timeouts);
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: cachingStatements(pool) }) });
  return { engine: "postgres", db, description, close: () => db.destroy() };
}

/** Migrates the database, then does other slow work on it, with no timeouts. */
export async function maintainPostgres<Result>(
  url: string,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = connectPostgres(url, () => undefined, false);
  try {
    await migrate(database);
    return await work(database);
  } catch (error) {
    throw new StorageError(failure(`use the database at ${database.description}`, error).message + tlsAdvice(error));
  } finally {
    await database.close();
  }
}
