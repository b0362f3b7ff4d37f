import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { sql, type Kysely } from "kysely";
import { defaultDataFolder } from "../../system/data-folder.ts";
import { failure, StorageError, type Schema } from "./database.ts";
import { TailedLog } from "./log-tail.ts";
import { checkVersion } from "./migrations.ts";
import { maintainPostgres } from "./postgres.ts";
import { existingSqliteFile, lock, openSqlite, readSqlite, SQLITE_FILE } from "./sqlite.ts";

const ROWS_PER_PAGE = 1000;

/** What a site is made of, with each part's key. The log's trigger fills `duties`. */
const PARTS = {
  game_tables: ["id"],
  log: ["table_id", "start"],
  leases: ["table_id", "player", "holder"],
  nodes: ["id"],
  codes: ["kind", "code"],
  uptime: ["started_at"],
} as const;

export interface Transferred {
  readonly tables: number;
  /** Where they went, without any password. */
  readonly to: string;
}

async function countTables(db: Kysely<Schema>): Promise<number> {
  const counting = db.selectFrom("game_tables").select(db.fn.countAll<number>().as("count"));
  return (await counting.executeTakeFirstOrThrow()).count;
}

async function copyPart(from: Kysely<Schema>, to: Kysely<Schema>, name: string, key: readonly string[]): Promise<void> {
  const part = sql.table(name);
  const order = sql.join(key.map((column) => sql.ref(column)));
  let rest = sql`true`;
  for (;;) {
    const { rows } = await sql<Record<string, unknown>>`
      select * from ${part} where ${rest} order by ${order} limit ${ROWS_PER_PAGE}`.execute(from);
    const last = rows.at(-1);
    if (last === undefined) return;
    const page = JSON.stringify(rows);
    await sql`insert into ${part} select * from json_populate_recordset(null::${part}, ${page})`.execute(to);
    rest = sql`(${order}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

/** Copies a stopped SQLite site into a PostgreSQL database that has no tables yet: all of it, or nothing. */
export async function copyToPostgres(url: string, data = defaultDataFolder()): Promise<Transferred> {
  existingSqliteFile(data);
  // Its lock keeps a server from taking moves that the copy would miss.
  const source = await openSqlite(data);
  try {
    await (await TailedLog.open(source)).flush();
    return await maintainPostgres(url, ({ db, description }) =>
      db.transaction().execute(async (target) => {
        await sql`lock table game_tables in exclusive mode`.execute(target);
        if ((await countTables(target)) > 0) {
          throw new StorageError(`The database at ${description} already has games: copy into an empty one.`);
        }
        // A server that has run there has left its own.
        await target.deleteFrom("uptime").execute();
        for (const [name, key] of Object.entries(PARTS)) await copyPart(source.db, target, name, key);
        return { tables: await countTables(target), to: description };
      }),
    );
  } catch (error) {
    throw failure(`copy ${source.description}`, error);
  } finally {
    await source.close();
  }
}

/** Writes a database as it is at one moment to a new file, and counts its tables. */
async function writeCopy(file: string, copy: string): Promise<number> {
  const source = await readSqlite(file);
  try {
    if ((await checkVersion(source)).length === 0) throw new StorageError(`${file} is not a One Card database.`);
    const tables = await countTables(source.db);
    mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
    writeFileSync(copy, "", { mode: 0o600 });
    await sql`vacuum into ${copy}`.execute(source.db);
    // SQLite leaves the copy in the system's cache.
    writeFileSync(copy, "", { flag: "a", flush: true });
    return tables;
  } finally {
    await source.close();
  }
}

function fileIn(path: string): string {
  const isFolder = /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
  return resolve(isFolder ? join(path, SQLITE_FILE) : path);
}

/** Writes the site as it is at one moment to a new file, or into a folder. Its server may go on running. */
export async function backUp(destination: string, data = defaultDataFolder()): Promise<Transferred> {
  const [file, to] = [existingSqliteFile(data), fileIn(destination)];
  if (existsSync(to)) throw new StorageError(`${to} exists already, and a backup never replaces a file.`);
  // It gets its name last, so a backup that was cut short can't be taken for a whole one.
  const partial = `${to}.${process.pid}.partial`;
  try {
    const tables = await writeCopy(file, partial);
    renameSync(partial, to);
    return { tables, to };
  } catch (error) {
    const problem = failure(`back up ${file} to ${to}`, error, [dirname(to), dirname(file)]);
    if (existsSync(partial)) rmSync(partial);
    throw problem;
  }
}

/** Moves the database, with any log that a crash left, to a new folder beside it. Null if there is none. */
function keepAside(file: string): string | null {
  const parts = ["", "-wal", "-shm", "-journal"].map((suffix) => file + suffix).filter(existsSync);
  if (parts.length === 0) return null;
  const folder = mkdtempSync(join(dirname(file), `replaced-${new Date().toISOString().slice(0, 10)}-`));
  for (const part of parts) renameSync(part, join(folder, basename(part)));
  return folder;
}

/** Makes a backup the database of a stopped site. `replaced` is the folder that keeps what was there. */
export async function restore(
  backup: string,
  data = defaultDataFolder(),
): Promise<Transferred & { readonly replaced: string | null }> {
  const [from, to] = [fileIn(backup), resolve(data, SQLITE_FILE)];
  if (!existsSync(from)) throw new StorageError(`There is no backup at ${from}.`);
  if (from === to) throw new StorageError(`${from} is the site's own database: name a backup of it.`);
  const partial = `${to}.${process.pid}.partial`;
  let unlock: (() => void) | undefined;
  try {
    mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
    unlock = await lock(dirname(to));
    const tables = await writeCopy(from, partial);
    const replaced = keepAside(to);
    renameSync(partial, to);
    return { tables, to, replaced };
  } catch (error) {
    const problem = failure(`restore ${from} to ${to}`, error, [dirname(to)]);
    if (existsSync(partial)) rmSync(partial);
    throw problem;
  } finally {
    unlock?.();
  }
}
