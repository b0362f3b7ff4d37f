// Tells the other nodes which logs have grown. A notice only hurries them along: the sweep makes up for a lost one.
import type { Pool } from "pg";
import type { Context } from "../context.ts";
import type { Io } from "./socket-server.ts";
import type { TableId } from "../storage/store.ts";
import type { TableCache } from "../tables/table-cache.ts";

type LogGrowth = [table: TableId, entries: number];

export interface NodeEvents {
  appended: (notices: LogGrowth[]) => void;
}

/** Notices wait this long for company, since a NOTIFY costs more than the append that it tells of. */
const GATHER_MS = 10;
/** As many as fit in one NOTIFY. */
const NOTICES_AT_ONCE = 150;

export async function syncCluster(io: Io, pool: Pool, tables: TableCache, context: Context): Promise<void> {
  const { report, closing } = context;
  const { createAdapter } = await import("@socket.io/postgres-adapter");
  io.adapter(createAdapter(pool, { errorHandler: report }));

  const unsent = new Map<TableId, number>();
  const send = (): void => {
    const notices = [...unsent];
    unsent.clear();
    while (notices.length > 0) io.serverSideEmit("appended", notices.splice(0, NOTICES_AT_ONCE));
  };
  tables.on("appended", (table, entries) => {
    if (closing.aborted) return;
    if (unsent.size === 0) setTimeout(send, GATHER_MS);
    unsent.set(table, entries);
  });
  closing.addEventListener("abort", send);
  io.on("appended", (notices) => {
    for (const [table, entries] of notices) tables.heardOf(table, entries).catch(report);
  });
}
