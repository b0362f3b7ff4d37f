import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sql, type Kysely } from "kysely";
import { defaultDataFolder } from "../../system/data-folder.ts";
import { failure, StorageError, type Schema } from "./database.ts";
import { TailedLog } from "./log-tail.ts";
import { checkVersion } from "./migrations.ts";
import { maintainPostgres } from "./postgres.ts";
import { existingSqliteFile, openSqlite, readSqlite, SQLITE_FILE } from "./sqlite.ts";

const ROWS_PER_PAGE = 1000;

/** What a site is made of, with each part's key. The log's trigger fills `duties`. */
const PARTS = {
  game_tables: ["id"],
  log: ["table_id", "start"],
  leases: ["table_id", "player", "holder"],
  nodes: ["id"],
  codes: ["kind", "code"],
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

/** Writes the site as it is at one moment to a new file, or into a folder. Its server may go on running. */
export async function backUp(destination: string, data = defaultDataFolder()): Promise<Transferred> {
  const file = existingSqliteFile(data);
  const isFolder = /[/\\]$/.test(destination) || (existsSync(destination) && statSync(destination).isDirectory());
  const to = resolve(isFolder ? join(destination, SQLITE_FILE) : destination);
  if (existsSync(to)) throw new StorageError(`${to} exists already, and a backup never replaces a file.`);
  // It gets its name last, so a backup that was cut short can't be taken for a whole one.
  const partial = `${to}.${process.pid}.partial`;

  try {
    const source = await readSqlite(file);
    try {
      await checkVersion(source);
      const tables = await countTables(source.db);
      mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
      writeFileSync(partial, "", { mode: 0o600 });
      await sql`vacuum into ${partial}`.execute(source.db);
      renameSync(partial, to);
      return { tables, to };
    } finally {
      await source.close();
    }
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw failure(`back up ${file} to ${to}`, error);
  }
}
