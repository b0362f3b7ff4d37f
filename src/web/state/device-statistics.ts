// Statistics are only counts, so two sets can't be compared to see which rounds they share. Each device's counts are
// therefore kept apart under an id. They only grow, and restoring a backup any number of times counts a round once.
import * as v from "valibot";
import { randomHex } from "../../table/random.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { COUNTS, statistics, statisticsSchema, type LevelStatistics } from "./statistics.ts";

const deviceSchema = v.object({ device: v.string(), rows: statisticsSchema });
export type DeviceStatistics = v.InferOutput<typeof deviceSchema>;

/** The first is this device's, of which only the id counts: its rows are `statistics`. Empty until a backup needs it. */
export const deviceStatistics = createStore({
  key: "device-records",
  format: 1,
  initial: [],
  schema: v.array(deviceSchema),
});

/** This device's statistics, then those that came from backups. */
export function statisticsByDevice(): DeviceStatistics[] {
  const [{ device } = { device: randomHex(8) }, ...others] = deviceStatistics.get();
  if (deviceStatistics.get().length === 0) deviceStatistics.set([{ device, rows: [] }]);
  return [{ device, rows: statistics.get() }, ...others];
}

/**
 * One row for each rules and level. Counts are put together with `join`, but the longer best streak stands. A running
 * streak can also fall, so it is that of the row with more rounds, which of one device's rows is the later.
 */
export function joinRows(rows: readonly LevelStatistics[], join: (a: number, b: number) => number): LevelStatistics[] {
  const joined = new Map<string, LevelStatistics>();
  for (const row of rows) {
    const key = `${row.rules} ${row.level}`;
    const before = joined.get(key);
    const later = before && before.rounds >= row.rounds ? before : row;
    const counts = COUNTS.map((count) => [count, join(before?.[count] ?? 0, row[count])]);
    const bestStreak = Math.max(before?.bestStreak ?? 0, row.bestStreak);
    joined.set(key, { ...row, ...Object.fromEntries(counts), streak: later.streak, bestStreak } as LevelStatistics);
  }
  return [...joined.values()];
}

/** What was played here, and on the devices whose backups were restored. */
export function useWholeStatistics(): LevelStatistics[] {
  const restored = useSignal(deviceStatistics).flatMap(({ rows }) => rows);
  return joinRows([...useSignal(statistics), ...restored], (a, b) => a + b);
}

/** The id goes too, so that what is played from now on adds to an earlier backup's counts. */
export function eraseStatistics(): void {
  statistics.set([]);
  deviceStatistics.set([]);
}
