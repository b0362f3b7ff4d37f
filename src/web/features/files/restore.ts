import { PRESET_NAMES } from "../../../engine/rules/rules.ts";
import { randomHex } from "../../../table/random.ts";
import { preferences, type Preferences } from "../../state/preferences.ts";
import type { Store } from "../../platform/storage.ts";
import { deviceRecords, joinRows, recordsByDevice, type DeviceRecord } from "../../state/device-records.ts";
import { ownRecord } from "../../state/own-record.ts";
import { idOf, keptRounds, withinLimits, type KeptRound } from "../../state/history.ts";
import { cleanName, freeName, twinsOf } from "../../state/save-rules.ts";
import { savedRules, type SavedRules } from "../../state/saved-rules.ts";
import { BackupError, type Backup } from "./backup-file.ts";

/** What restoring added, and how many rounds the history had no room for. */
export interface Restored {
  readonly rules: number;
  readonly record: number;
  readonly history: number;
  readonly leftOut: number;
  readonly preferences: boolean;
}

/** Seats at online tables are left out on purpose: whoever had the file could take them. */
export function backupOfDevice(): Backup {
  return {
    preferences: preferences.get(),
    rules: savedRules.get(),
    record: recordsByDevice(),
    history: keptRounds.get(),
  };
}

/** What has been changed on this device stays. */
function mergePreferences(own: Preferences, restored: Preferences): Preferences {
  const changed = Object.entries(own).filter(
    ([name, value]) => value !== preferences.initial[name as keyof Preferences],
  );
  return { ...restored, ...Object.fromEntries(changed) };
}

/** Rules that are here already are recognised by how they play. Others never take a name or an id that is in use. */
function mergeRules(own: readonly SavedRules[], restored: readonly SavedRules[]): SavedRules[] {
  const merged = [...own];
  for (const { id, name, ruleSet } of restored.filter((rules) => twinsOf(rules.ruleSet).length === 0)) {
    const isFree = /^\w+$/.test(id) && ![...PRESET_NAMES, ...merged.map((other) => other.id)].includes(id);
    merged.push({ id: isFree ? id : randomHex(6), name: freeName(cleanName(name), merged), ruleSet });
  }
  return merged;
}

function mergeRecords(records: readonly DeviceRecord[]): DeviceRecord[] {
  return [...new Set(records.map(({ device }) => device))].map((device) => ({
    device,
    rows: joinRows(
      records.flatMap((record) => (record.device === device ? record.rows : [])),
      Math.max,
    ),
  }));
}

function roundsIn(records: readonly DeviceRecord[]): number {
  return records.flatMap(({ rows }) => rows).reduce((sum, { rounds }) => sum + rounds, 0);
}

const newestFirst = (a: KeptRound, b: KeptRound): number => b.at - a.at;

function missingRounds(own: readonly KeptRound[], restored: readonly KeptRound[]): KeptRound[] {
  const byId = new Map(restored.map((round) => [idOf(round.record), round]));
  for (const { record } of own) byId.delete(idOf(record));
  return Array.from(byId, ([id, round]) => ({ ...round, id })).sort(newestFirst);
}

/** Returns a way back, or null if it couldn't be saved. */
type Change = () => (() => void) | null;

function change<Value>(store: Store<Value>, value: Value): Change {
  const before = store.get();
  return () => (store.trySet(value) ? () => void store.trySet(before) : null);
}

function saveAllOrNone(changes: readonly Change[]): void {
  const waysBack: (() => void)[] = [];
  for (const make of changes) {
    const wayBack = make();
    if (wayBack === null) {
      for (const undo of waysBack) undo();
      throw new BackupError("full");
    }
    waysBack.unshift(wayBack);
  }
}

/** Adds what a backup has and this device lacks. Nothing that is here is replaced or pushed out. */
export function restore(backup: Backup): Restored {
  const own = backupOfDevice();
  const liked = mergePreferences(own.preferences, backup.preferences);
  const rules = mergeRules(own.rules, backup.rules);
  const records = mergeRecords([...own.record, ...backup.record]);
  const missing = missingRounds(own.history, backup.history);
  const added = withinLimits([...own.history, ...missing]).slice(own.history.length);
  saveAllOrNone([
    change(savedRules, rules),
    change(ownRecord, records[0]?.rows ?? []),
    change(
      deviceRecords,
      records.map((record, index) => (index === 0 ? { ...record, rows: [] } : record)),
    ),
    change(keptRounds, [...own.history, ...added].sort(newestFirst)),
    change(preferences, liked),
  ]);
  return {
    rules: rules.length - own.rules.length,
    record: roundsIn(records) - roundsIn(own.record),
    history: added.length,
    leftOut: missing.length - added.length,
    preferences: JSON.stringify(liked) !== JSON.stringify(own.preferences),
  };
}
