import { sql } from "kysely";
import { someLeaseRuns } from "./leases.ts";
import { selectRows, type Database, type TableId } from "./database.ts";

/** Few enough that moves at other tables don't wait long behind one deletion. */
const TABLES_PER_DELETION = 10;

/** Of nodes that clean up at the same time, only one gets each table back from its `delete`. */
export function deleteSomeTables(
  { db, engine }: Database,
  idleSince: number,
  now: number,
  spared: readonly TableId[],
): Promise<TableId[]> {
  const idle = db
    .selectFrom("game_tables as candidate")
    .select("id")
    .where("active_at", "<", idleSince)
    .where(sql`(select at from log where table_id = candidate.id order by start desc limit 1)`, "<", idleSince)
    .where((where) => where.not(someLeaseRuns(sql`lease.table_id = candidate.id`, now)))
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
