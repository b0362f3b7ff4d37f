import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { failure, StorageError, type Database, type Schema } from "./database.ts";
import { migrate } from "./migrations.ts";

const TIMEOUT_MS = 5000;
/** A move is only acknowledged once it is on disk, whatever the database's own default. */
const FORCE_SYNCHRONOUS_COMMIT =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";

/** The server gives up first, so a query that the client has given up on is rarely still running. */
const SET_TIMEOUTS = `set statement_timeout = ${TIMEOUT_MS - 1000}; set idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;

/** For each of libpq's modes, what pg is to try in turn: it has no fallback of its own. `no-verify` is pg's. */
const SSL_MODES = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "prefer"]],
  ["prefer", ["prefer", "disable"]],
  ["no-verify", ["require"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);

export interface Connections {
  readonly pool: pg.Pool;
  /** Unlike the pool's own `end`, it doesn't wait for connections that are never given back. */
  close(): Promise<void>;
}

/** The URL without its password, which may also be in the query. */
function describe(url: string): string {
  // A URL for a Unix socket has no host, which `URL` only allows if it has no user either.
  const parsable = [url, url.replace(/\/\/[^/]*@\//, "///")].find((form) => URL.canParse(form));
  if (parsable === undefined || !/^postgres(ql)?:\/\//.test(url)) {
    throw new StorageError(
      "The database must be a URL such as postgres://user:password@host/name, with any # / ? in the password percent-encoded.",
    );
  }
  const { protocol, username, host, pathname } = new URL(parsable);
  return `${protocol}//${username && `${username}@`}${host}${pathname}`;
}

/** The URLs that make pg do what libpq, and so `psql`, does with this one. */
function withLibpqSsl(url: string): string[] {
  const [address = "", query = ""] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  // pg's own switches keep their meaning.
  if (!parameters.has("sslmode") && (parameters.has("ssl") || parameters.has("sslnegotiation"))) return [url];
  for (const name of ["sslmode", "sslrootcert", "sslcert", "sslkey"]) {
    const fromEnvironment = process.env[`PG${name.toUpperCase()}`];
    if (fromEnvironment && !parameters.has(name)) parameters.set(name, fromEnvironment);
  }
  const trustsSystem = parameters.get("sslrootcert") === "system";
  if (trustsSystem) parameters.delete("sslrootcert");
  const mode = parameters.get("sslmode") ?? (trustsSystem ? "verify-full" : "prefer");
  const tries = SSL_MODES.get(mode);
  if (tries === undefined) throw new StorageError(`sslmode must be one of ${[...SSL_MODES.keys()].join(", ")}.`);
  if (trustsSystem && mode !== "verify-full") throw new StorageError("sslrootcert=system needs sslmode=verify-full.");
  if (mode === "verify-ca" && !parameters.has("sslrootcert")) {
    throw new StorageError("sslmode=verify-ca needs sslrootcert, the file of the authority's certificate.");
  }
  parameters.set("uselibpqcompat", "true");
  return tries.map((tried) => {
    parameters.set("sslmode", tried);
    return `${address}?${parameters.toString()}`;
  });
}

/** The first form of the URL that connects. Only a refusal by the server or by TLS is a reason to try the next. */
async function negotiate(url: string): Promise<string> {
  let refusal: unknown;
  for (const connectionString of withLibpqSsl(url)) {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: TIMEOUT_MS }).on(
      "error",
      () => undefined,
    );
    try {
      await client.connect();
      return connectionString;
    } catch (error) {
      if (!(error instanceof pg.DatabaseError || /SSL|TLS/.test(String(error)))) throw error;
      // The database's own word says more than that it has no TLS.
      if (!(refusal instanceof pg.DatabaseError)) refusal = error;
    } finally {
      void client.end();
    }
  }
  throw refusal;
}

/** A pool that outlives restarts of the database. */
export function connectPool(url: string, onError: (error: unknown) => void, timeouts = true): Connections {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: "onecard",
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    max: 5,
    query_timeout: timeouts ? TIMEOUT_MS : undefined,
    // Poolers such as PgBouncer refuse settings that come with the login. The pool waits for this, whatever its type says.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises
    onConnect(client) {
      client.setTypeParser(pg.types.builtins.INT8, Number);
      // The pool only listens to idle clients, and an error without a listener would end the process.
      client.on("error", () => undefined);
      return client.query(timeouts ? `${FORCE_SYNCHRONOUS_COMMIT}; ${SET_TIMEOUTS}` : FORCE_SYNCHRONOUS_COMMIT);
    },
  });
  const lent = new Set<pg.PoolClient>();
  const takeBack = (client: pg.PoolClient): void => {
    if (!lent.has(client)) return;
    client.release(true);
    client.release = () => undefined;
  };
  pool.on("error", onError);
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_, client) => lent.delete(client));
  // Socket.IO's adapter abandons its connection when that breaks, and a few restarts would empty the pool.
  pool.on("connect", (client) => client.once("end", () => takeBack(client)));
  return {
    pool,
    async close() {
      const ended = pool.end();
      lent.forEach(takeBack);
      await ended;
    },
  };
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
  const description = describe(url);
  const { pool } = connectPool(url, onError, timeouts);
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: cachingStatements(pool) }) });
  return { engine: "postgres", db, description, close: () => db.destroy() };
}

/** Migrates the database, then does other slow work on it, with no timeouts. `work` also gets the URL that worked. */
export async function maintainPostgres<Result>(
  url: string,
  work: (database: Database, url: string) => Promise<Result>,
): Promise<Result> {
  const description = describe(url);
  let database: Database | undefined;
  try {
    const working = await negotiate(url);
    database = connectPostgres(working, () => undefined, false);
    await migrate(database);
    return await work(database, working);
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw failure(path === undefined ? `use the database at ${description}` : `read ${path}`, error);
  } finally {
    await database?.close();
  }
}
