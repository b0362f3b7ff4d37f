// A record holds only counts, so two can't be compared to see which rounds they share. Each device's counts are
// therefore kept apart under an id. They only grow, and restoring a backup any number of times counts a round once.
import { isObject } from "../../engine/errors.ts";
import { randomHex } from "../../table/random.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { COUNTS, ownRecord, readRows, type RecordRow } from "./own-record.ts";

export interface DeviceRecord {
  readonly device: string;
  readonly rows: readonly RecordRow[];
}

function readDeviceRecord(data: unknown): DeviceRecord {
  if (!isObject(data) || typeof data.device !== "string") throw new TypeError("A device's record needs its id.");
  return { device: data.device, rows: readRows(data.rows) };
}

/** The first is this device's, of which only the id counts: its rows are `ownRecord`. Empty until a backup needs it. */
export const deviceRecords = createStore<readonly DeviceRecord[]>({
  key: "device-records",
  format: 1,
  initial: [],
  read: (data) => (data as unknown[]).map(readDeviceRecord),
});

/** This device's record, then those that came from backups. */
export function recordsByDevice(): DeviceRecord[] {
  const [{ device } = { device: randomHex(8) }, ...others] = deviceRecords.get();
  if (deviceRecords.get().length === 0) deviceRecords.set([{ device, rows: [] }]);
  return [{ device, rows: ownRecord.get() }, ...others];
}

/** One row for each rules and level. Counts are put together with `join`, but of two streaks the longer stands. */
export function joinRows(rows: readonly RecordRow[], join: (a: number, b: number) => number): RecordRow[] {
  const joined = new Map<string, RecordRow>();
  for (const row of rows) {
    const key = `${row.rules} ${row.level}`;
    const before = joined.get(key);
    const counts = COUNTS.map((count) => [
      count,
      (/streak/i.test(count) ? Math.max : join)(before?.[count] ?? 0, row[count]),
    ]);
    joined.set(key, { rules: row.rules, level: row.level, ...Object.fromEntries(counts) } as RecordRow);
  }
  return [...joined.values()];
}

/** What was played here, and on the devices whose backups were restored. */
export function useWholeRecord(): RecordRow[] {
  const restored = useSignal(deviceRecords).flatMap(({ rows }) => rows);
  return joinRows([...useSignal(ownRecord), ...restored], (a, b) => a + b);
}

/** The id goes too, so that what is played from now on adds to an earlier backup's counts. */
export function eraseRecord(): void {
  ownRecord.set([]);
  deviceRecords.set([]);
}
