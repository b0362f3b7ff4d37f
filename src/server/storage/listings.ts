import { sql } from "kysely";
import type { TableId } from "../../host/ports.ts";
import { selectRows, type Database } from "./database.ts";

/** The tables that a node has lately seen open. It only says where to look: a table's own log has the last word. */
export interface Listings {
  renew(tables: readonly TableId[], until: number): Promise<void>;
  /** The latest renewed first. */
  current(now: number, limit: number): Promise<TableId[]>;
}

export function storedListings({ db, engine }: Database): Listings {
  return {
    async renew(tables, until) {
      const rows = tables.toSorted().map((table_id) => ({ table_id, expires_at: Math.ceil(until) }));
      await sql`
        insert into listings ${selectRows(engine, { table_id: "text", expires_at: "bigint" })(rows)} where true
        on conflict (table_id) do update set expires_at = excluded.expires_at`.execute(db);
    },
    async current(now, limit) {
      const current = db.selectFrom("listings").select("table_id").where("expires_at", ">", now);
      return (await current.orderBy("expires_at", "desc").limit(limit).execute()).map(({ table_id }) => table_id);
    },
  };
}
