import { Migrator, sql, type Migration } from "kysely";
import { StorageError, type Database, type Engine } from "./database.ts";

const SQLITE_DUTIES = [
  `create trigger note_duties after insert on log begin
    delete from duties where table_id = new.table_id and new.due_at is null;
    insert into duties select new.table_id, new.due_at where new.due_at is not null
      on conflict (table_id) do update set due_at = excluded.due_at;
  end`,
];

const POSTGRES_DUTIES = [
  `create function note_duties() returns trigger language plpgsql as $$ begin
    if new.due_at is null then
      delete from duties where table_id = new.table_id;
    else
      insert into duties values (new.table_id, new.due_at)
        on conflict (table_id) do update set due_at = excluded.due_at;
    end if;
    return null;
  end $$`,
  "create trigger note_duties after insert on log for each row execute function note_duties()",
];

const ADAPTER_ATTACHMENTS = `create table if not exists socket_io_attachments (
  id bigserial unique, created_at timestamptz default now(), payload bytea)`;

function firstSchema(engine: Engine): string[] {
  const key = engine === "sqlite" ? "text not null" : 'text collate "C" not null';
  const clustered = engine === "sqlite" ? "without rowid" : "";
  return [
    `create table game_tables (
      id ${key} primary key, active_at bigint not null, snapshot_length bigint not null, snapshot text)`,
    "create index game_tables_by_age on game_tables (active_at)",
    `create table log (
      table_id ${key}, start bigint not null, length bigint not null, at bigint not null, due_at bigint,
      entries text not null, record text, primary key (table_id, start)) ${clustered}`,
    "create index log_records on log (table_id, start) where record is not null",
    // It holds only tables in play. An index on due_at would cost every move more than it saves the sweep.
    `create table duties (table_id ${key} primary key, due_at bigint not null) ${clustered}`,
    `create table nodes (id ${key} primary key, expires_at bigint not null, taken_for_dead integer not null)`,
    `create table leases (
      table_id ${key}, player ${key}, holder ${key}, expires_at bigint not null,
      primary key (table_id, player, holder)) ${clustered}`,
    "create index leases_by_expiry on leases (expires_at)",
    "create index leases_by_holder on leases (holder, expires_at)",
    `create table codes (
      kind ${key}, code ${key}, table_id ${key}, expires_at bigint not null, primary key (kind, code)) ${clustered}`,
    "create index codes_by_table on codes (table_id)",
    ...(engine === "sqlite" ? SQLITE_DUTIES : [...POSTGRES_DUTIES, ADAPTER_ATTACHMENTS]),
  ];
}

/** They run in the order of their names. A released one never changes: add another. */
const MIGRATIONS: Readonly<Record<string, (engine: Engine) => string[]>> = {
  "0001-tables": firstSchema,
  "0002-log-tail-and-listings": (engine) => [
    // What a table stored before this migration isn't counted: adding it up could take minutes.
    "alter table game_tables add column log_bytes bigint not null default 0",
    "create table listings (table_id text not null primary key, expires_at bigint not null)",
    ...(engine === "sqlite"
      ? ["create table log_tail (slot integer primary key, position bigint not null, batches text not null)"]
      : []),
  ],
  "0003-uptime-and-keeping": () => [
    "create table uptime (started_at bigint not null primary key, ended_at bigint not null)",
    "alter table game_tables add column kept_longer integer not null default 0",
    "drop table if exists socket_io_attachments",
  ],
};

const MIGRATIONS_TABLE = "onecard_migrations";

/** The migrations that a database has had. It only reads, and throws if one comes from a newer version. */
export async function checkVersion({ db, engine, description }: Database): Promise<string[]> {
  const found =
    engine === "sqlite"
      ? sql`select 1 from sqlite_master where name = ${MIGRATIONS_TABLE}`
      : sql`select 1 where to_regclass(${MIGRATIONS_TABLE}) is not null`;
  if ((await found.execute(db)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATIONS_TABLE)}`.execute(db);
  if (rows.every(({ name }) => Object.hasOwn(MIGRATIONS, name))) return rows.map(({ name }) => name);
  throw new StorageError(`The database at ${description} was made by a newer version of One Card: upgrade to use it.`);
}

/** Brings the schema up to date, in one transaction. Of nodes that start together, one does it and the rest wait. */
export async function migrate(database: Database): Promise<void> {
  if ((await checkVersion(database)).length === Object.keys(MIGRATIONS).length) return;
  const { db, engine } = database;
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]): [string, Migration] => [
    name,
    {
      async up(transaction) {
        for (const statement of statements(engine)) await sql.raw(statement).execute(transaction);
      },
    },
  ]);
  // Without a schema named, Kysely would take another site's migrations, in another schema, for ours.
  const schema = engine === "postgres" ? await sql<{ name: string }>`select current_schema() name`.execute(db) : null;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(Object.fromEntries(migrations)) },
    migrationTableName: MIGRATIONS_TABLE,
    migrationLockTableName: `${MIGRATIONS_TABLE}_lock`,
    migrationTableSchema: schema?.rows[0]?.name,
  }).migrateToLatest();
  if (error !== undefined) throw error as Error;
}
