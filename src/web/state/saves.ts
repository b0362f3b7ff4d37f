import { isObject } from "../../engine/errors.ts";
import { LocalTable, SAVE_FORMAT, type LocalOptions } from "../../table/local.ts";
import { randomHex } from "../../table/random.ts";
import type { PlayerId } from "../../table/state.ts";
import type { TableView } from "../../table/view.ts";
import type { Signal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { thinkAtOnce } from "./bots.ts";

export interface SavedGame {
  /** `LocalTable.save()`'s text. */
  readonly table: string;
  /** The tab that plays it. Any other tab stops, so two tabs never save over each other. */
  readonly tab: string;
  /** The guests who play in helper mode; for the device's owner that is a preference. */
  readonly helpers: readonly PlayerId[];
  /** Where a trial began, for trying again; null in a match. */
  readonly opening: string | null;
}

export type GameStore = Signal<SavedGame | null>;

export const THIS_TAB = randomHex(8);

/** For a table that is only looked at or saved: its bots never move. */
export const FROZEN: LocalOptions = {
  think: () => new Promise(() => undefined),
  thinkAtOnce,
  clock: { now: () => Date.now(), at: () => () => undefined },
};

/** The saved table as it stands. Throws if the text is damaged. */
export function peek(table: string): TableView {
  return LocalTable.resume(table, FROZEN).session().view();
}

function readSavedGame(data: unknown): SavedGame | null {
  if (data === null) return null;
  if (!isObject(data) || typeof data.table !== "string" || peek(data.table).round === null) {
    throw new TypeError("A saved game holds a table that has been dealt.");
  }
  const opening = typeof data.opening === "string" ? data.opening : null;
  if (opening !== null) peek(opening);
  const helpers = Array.isArray(data.helpers) ? data.helpers.map(String) : [];
  return { table: data.table, tab: String(data.tab), helpers, opening };
}

function gameStore(key: string): GameStore {
  return createStore({ key, format: SAVE_FORMAT, initial: null, read: readSavedGame });
}

export const savedMatch = gameStore("game");
/** "Try from here" has a place of its own, so it never replaces a match. */
export const savedTrial = gameStore("trial");
