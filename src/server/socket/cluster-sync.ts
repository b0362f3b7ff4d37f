// Tells the other nodes which logs have grown. A lost notification only delays them until their next sweep.
import type { Pool } from "pg";
import type { Server } from "socket.io";
import type { ClientEvents, ServerEvents } from "../../protocol/messages.ts";
import type { Context } from "../context.ts";
import type { TableId } from "../storage/database.ts";
import type { TableCache } from "../tables/table-cache.ts";

type LogLength = [table: TableId, entries: number];

export type Io = Server<ClientEvents, ServerEvents, { appended: (logs: LogLength[]) => void }>;

/** Notifications are batched for this long, since a NOTIFY costs more than the append that it tells of. */
const BATCH_MS = 10;
/** As many as fit in one NOTIFY. */
const BATCH_SIZE = 150;

export async function syncCluster(io: Io, pool: Pool, tables: TableCache, context: Context): Promise<void> {
  const { report, closing } = context;
  const { createAdapter } = await import("@socket.io/postgres-adapter");
  io.adapter(createAdapter(pool, { errorHandler: report }));

  const unsent = new Map<TableId, number>();
  const send = (): void => {
    const logs = [...unsent];
    unsent.clear();
    while (logs.length > 0) io.serverSideEmit("appended", logs.splice(0, BATCH_SIZE));
  };
  tables.on("appended", (table, entries) => {
    if (closing.aborted) return;
    if (unsent.size === 0) setTimeout(send, BATCH_MS);
    unsent.set(table, entries);
  });
  closing.addEventListener("abort", send);
  io.on("appended", (logs) => {
    for (const [table, entries] of logs) tables.catchUp(table, entries).catch(report);
  });
}
