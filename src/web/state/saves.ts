import * as v from "valibot";
import { LocalTable, SAVE_FORMAT, type LocalOptions } from "../../table/local.ts";
import { randomHex } from "../../table/random.ts";
import type { PlayerId } from "../../table/state.ts";
import type { TableView } from "../../table/view.ts";
import type { Signal } from "../platform/signal.ts";
import { createStore, type Store } from "../platform/storage.ts";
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

const dealtTable = v.custom<string>((table) => peek(table as string).round !== null);

export const savedGameSchema: v.GenericSchema<unknown, SavedGame> = v.object({
  table: dealtTable,
  tab: v.string(),
  helpers: v.fallback(v.array(v.string()), []),
  opening: v.optional(v.nullable(dealtTable), null),
});

export function gameStore(key: string): Store<SavedGame | null> {
  return createStore<SavedGame | null>({
    key,
    format: SAVE_FORMAT,
    initial: null,
    schema: v.nullable(savedGameSchema),
  });
}

export const savedMatch = gameStore("game");
