import type { Database } from "./database.ts";

/** The spans of time in which some server ran on this database. */
export interface Uptime {
  /**
   * A server runs now, and has done since the last note if that is at most `gapMs` old. The result gives the time since
   * which servers have run for so long in all; 0 if they never have.
   */
  note(now: number, gapMs: number): Promise<(ms: number) => number>;
}

export function storedUptime({ db }: Database): Uptime {
  return {
    async note(time, gapMs) {
      const now = Math.floor(time);
      const running = db
        .updateTable("uptime")
        .set({ ended_at: now })
        .where("ended_at", ">=", now - gapMs);
      if ((await running.where("ended_at", "<=", now).executeTakeFirst()).numUpdatedRows === 0n) {
        const span = db.insertInto("uptime").values({ started_at: now, ended_at: now });
        await span.onConflict((conflict) => conflict.doNothing()).execute();
      }
      const spans = await db.selectFrom("uptime").selectAll().orderBy("ended_at", "desc").execute();
      return (ms) => {
        let [left, countedFrom] = [ms, now];
        for (const { started_at, ended_at } of spans) {
          // Spans overlap where nodes started together, or the clock was set back.
          const end = Math.min(ended_at, countedFrom);
          if (end - started_at >= left) return end - left;
          left -= Math.max(0, end - started_at);
          countedFrom = Math.min(countedFrom, started_at);
        }
        return 0;
      };
    },
  };
}
