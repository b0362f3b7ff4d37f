// What a backup holds of each store, and how that joins what a device has. Every store is in PARTS or in LEFT_OUT.
import * as v from "valibot";
import type { Collection, Item } from "../../platform/collection.ts";
import type { Declaration, Store } from "../../platform/storage.ts";
import { deviceStatistics, statisticsByDevice } from "../../state/device-statistics.ts";
import { pastRounds } from "../../state/history.ts";
import { preferences } from "../../state/preferences.ts";
import { puzzlesSolved, type PuzzleCounts } from "../../state/puzzles.ts";
import { levelOffers, results } from "../../state/results.ts";
import { missedMistakes, roundReviews, seatReviews } from "../../state/reviews.ts";
import { dealsInPlay, findInPlay, firstTries } from "../../state/set-deals.ts";
import { savedRules } from "../../state/saved-rules.ts";
import { savedMatch } from "../../state/saves.ts";
import { savedSetup } from "../../state/setup.ts";
import { sharedMatches } from "../../state/shared-matches.ts";
import { statistics } from "../../state/statistics.ts";
import { unsavedRules } from "../../state/unsaved-rules.ts";
import {
  fillDefaults,
  isUnfinished,
  mergeUnsaved,
  mergePuzzles,
  mergeRules,
  mergeSetup,
  mergeStatistics,
  roundsIn,
  type NewIds,
} from "./merge.ts";

/** The stores that no backup holds, each with the reason. */
export const LEFT_OUT: Readonly<Record<string, string>> = {
  tables: "Whoever had the file could take these seats. A seat moves to another device by its code.",
  "table-notes": "They are of no use without the seats.",
  screens: "A big screen opens its table again by the short code.",
  "left-tables": "They matter for one evening.",
  trial: "It counts for nothing, and one tap in a replay makes it again.",
  "own-record": "It is the first entry of device-records.",
};

/** Each part's data, by its store's key. */
export type Backup = Readonly<Record<string, unknown>>;

/** Puts back what was there. */
type Undo = () => unknown;

interface Restoring {
  readonly newIds: NewIds;
  /** Each saves, or throws `NoRoom`. */
  readonly set: <Value>(store: Store<Value>, value: Value) => void;
  readonly add: <Value extends Item>(collection: Collection<Value>, items: readonly Value[]) => Promise<void>;
}

interface Part<Value> extends Declaration<Value> {
  take(onUnreadable: () => void): Value | Promise<Value>;
  /** How many things that is to a player: rule sets, rounds, or 1 for settings. */
  count(value: Value): number;
  /** Adds what the device lacks. It gives how many things that was, or "in-use" if there is no place for them. */
  restore(value: Value, restoring: Restoring): number | "in-use" | Promise<number>;
}

/** A store in local storage. It holds a list, which `merge` may lengthen, or else one thing, which it may change. */
function stored<Value>(store: Store<Value>, merge: (own: Value, restored: Value, ids: NewIds) => Value): Part<Value> {
  const count = (value: Value): number => (Array.isArray(value) ? value.length : 1);
  return {
    ...store,
    take: store.get,
    count,
    restore(value, { set, newIds }) {
      const own = store.get();
      const merged = merge(own, value, newIds);
      set(store, merged);
      return Array.isArray(own) ? count(merged) - own.length : Number(JSON.stringify(merged) !== JSON.stringify(own));
    },
  };
}

function items<Value extends Item>(collection: Collection<Value>): Part<Value[]> {
  return {
    ...collection,
    schema: v.array(collection.schema),
    take: (onUnreadable) => collection.list(Infinity, onUnreadable),
    count: ({ length }) => length,
    async restore(value, { add }) {
      const missing = new Map(value.map((item) => [item.id, item]));
      for (const id of await collection.ids()) missing.delete(id);
      await add(collection, [...missing.values()]);
      return missing.size;
    },
  };
}

const statisticsPart: Part<ReturnType<typeof statisticsByDevice>> = {
  ...deviceStatistics,
  take: statisticsByDevice,
  count: roundsIn,
  restore(value, { set }) {
    const own = statisticsByDevice();
    const merged = mergeStatistics([...own, ...value]);
    set(statistics, merged[0]?.rows ?? []);
    set(
      deviceStatistics,
      merged.map((device, index) => (index === 0 ? { ...device, rows: [] } : device)),
    );
    return roundsIn(merged) - roundsIn(own);
  },
};

const matchPart: Part<ReturnType<typeof savedMatch.get>> = {
  ...savedMatch,
  take: savedMatch.get,
  count: (match) => Number(isUnfinished(match)),
  restore(match, { set }) {
    const own = savedMatch.get();
    if (!isUnfinished(match) || own?.table === match?.table) return 0;
    if (isUnfinished(own)) return "in-use";
    set(savedMatch, match);
    return 1;
  },
};

/** The rules come first, because other parts name them by id. A part's words are the message `device.part.<key>`. */
export const PARTS: readonly Part<unknown>[] = [
  stored(savedRules, mergeRules),
  stored(unsavedRules, mergeUnsaved),
  statisticsPart,
  items(pastRounds),
  items(sharedMatches),
  matchPart,
  items(results),
  items(firstTries),
  stored(dealsInPlay, (own, restored) => [...own, ...restored.filter(({ id }) => findInPlay(id) === undefined)]),
  items(seatReviews),
  items(roundReviews),
  items(missedMistakes),
  {
    ...stored(puzzlesSolved, mergePuzzles),
    count: (solved: PuzzleCounts) => Math.sign(Math.max(...Object.values(solved))),
  },
  stored(levelOffers, (own, restored) => [...new Set([...own, ...restored])]),
  stored(savedSetup, mergeSetup),
  stored(preferences, (own, restored) => fillDefaults(own, restored, preferences.initial)),
];

export interface DeviceBackup {
  readonly backup: Backup;
  /** False if the database, which holds History, couldn't be read. */
  readonly isWhole: boolean;
}

export async function backupOfDevice(): Promise<DeviceBackup> {
  const unread: string[] = [];
  const parts = await Promise.all(
    PARTS.map(async (part) => [part.key, await part.take(() => void unread.push(part.key))] as const),
  );
  return { backup: Object.fromEntries(parts), isWhole: unread.length === 0 };
}

/** By a store's key, how many things were added. */
export type Restored = Readonly<Record<string, number | "in-use">>;

export function contentsOf(backup: Backup): Restored {
  return Object.fromEntries(PARTS.map((part) => [part.key, part.count(backup[part.key])]));
}

class NoRoom extends Error {}

/** Adds what a backup has and this device lacks, and replaces nothing. Null if it didn't all fit, and none was kept. */
export async function restore(backup: Backup): Promise<Restored | null> {
  const undos: Undo[] = [];
  const restoring: Restoring = {
    newIds: new Map(),
    set(store, value) {
      const before = store.get();
      if (!store.trySet(value)) throw new NoRoom();
      undos.unshift(() => store.trySet(before));
    },
    async add(collection, added) {
      if (!(await collection.tryPut(added))) throw new NoRoom();
      undos.unshift(() => collection.remove(added.map(({ id }) => id)));
    },
  };
  const restored: Record<string, number | "in-use"> = {};
  try {
    for (const part of PARTS)
      if (part.key in backup) restored[part.key] = await part.restore(backup[part.key], restoring);
    return restored;
  } catch (error) {
    for (const undo of undos) await undo();
    if (error instanceof NoRoom) return null;
    throw error;
  }
}
