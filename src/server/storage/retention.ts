import { sql, type SelectQueryBuilder } from "kysely";
import type { TableId } from "../../host/ports.ts";
import { someLeaseRuns } from "./leases.ts";
import { selectRows, type Database, type Schema } from "./database.ts";

/** Few enough that moves at other tables don't wait long behind one deletion. */
const TABLES_PER_DELETION = 10;

/** The tables with no entry `since` then and nobody present `now`, among those that are or aren't `keptLonger`. */
export interface Idle {
  readonly since: number;
  readonly now: number;
  readonly keptLonger: 0 | 1;
}

function quietTables(
  { db }: Database,
  since: number,
  keptLonger: 0 | 1,
): SelectQueryBuilder<Schema, "game_tables", { id: string }> {
  return db
    .selectFrom("game_tables")
    .select("id")
    .where("active_at", "<", since)
    .where("kept_longer", "=", keptLonger)
    .where(sql`(select at from log where table_id = game_tables.id order by start desc limit 1)`, "<", since);
}

/** Marks those of the tables with no entry since then that are worth keeping. */
export async function keepLonger(
  database: Database,
  since: number,
  isWorth: (table: TableId) => Promise<boolean>,
): Promise<void> {
  for (const { id } of await quietTables(database, since, 0).execute()) {
    if (await isWorth(id))
      await database.db.updateTable("game_tables").set({ kept_longer: 1 }).where("id", "=", id).execute();
  }
}

/** Of nodes that clean up at the same time, only one gets each table back from its `delete`. */
export function deleteSomeTables(
  database: Database,
  { since, now, keptLonger }: Idle,
  spared: readonly TableId[],
): Promise<TableId[]> {
  const { db, engine } = database;
  const idle = quietTables(database, since, keptLonger)
    .where((where) => where.not(someLeaseRuns(sql`lease.table_id = game_tables.id`, now)))
    .where(sql<boolean>`id not in (${selectRows(engine, { id: "text" })(spared.map((id) => ({ id })))})`)
    .orderBy("active_at")
    .limit(TABLES_PER_DELETION);
  return db.transaction().execute(async (transaction) => {
    const rows = await transaction.deleteFrom("game_tables").where("id", "in", idle).returning("id").execute();
    const tables = rows.map(({ id }) => id);
    if (tables.length === 0) return tables;
    for (const part of ["log", "duties", "leases", "codes"] as const) {
      await transaction.deleteFrom(part).where("table_id", "in", tables).execute();
    }
    return tables;
  });
}

/** Deletes expired codes and listings, and dead nodes that hold no lease. */
export async function deleteExpired({ db }: Database, now: number): Promise<void> {
  for (const part of ["codes", "listings"] as const) await db.deleteFrom(part).where("expires_at", "<=", now).execute();
  await db
    .deleteFrom("nodes")
    .where("expires_at", "<=", now)
    .where(sql<boolean>`not exists (select 1 from leases where holder = nodes.id)`)
    .execute();
}
