// What this device notes about each table. It changes often, so it is stored apart from the tokens.
import type { Witnessed, WitnessLog } from "../../client/witness.ts";
import { isObject, isWhole } from "../../engine/errors.ts";
import type { PlayerId } from "../../table/state.ts";
import type { TableView } from "../../table/view.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { knownTables } from "./known-tables.ts";

interface Notes {
  /** Who this device was when it gave its nonces. */
  readonly player: PlayerId | null;
  /** By round number, until the round is in the history. */
  readonly witnessed: Readonly<Record<string, Witnessed>>;
  /** The last round that is in the history. */
  readonly kept: number;
  /** The id of the last line of chat that was on show. */
  readonly read: number;
  readonly muted: readonly PlayerId[];
  readonly allMuted: boolean;
}

function readNotes(data: unknown): Notes {
  if (!isObject(data)) throw new TypeError("A table's notes are an object.");
  return {
    player: typeof data.player === "string" ? data.player : null,
    witnessed: isObject(data.witnessed) ? (data.witnessed as Notes["witnessed"]) : {},
    kept: isWhole(data.kept, 0, Infinity) ? data.kept : 0,
    read: isWhole(data.read, 0, Infinity) ? data.read : 0,
    muted: Array.isArray(data.muted) ? data.muted.map(String) : [],
    allMuted: data.allMuted === true,
  };
}

const NO_NOTES = readNotes({});

const store = createStore<Readonly<Record<string, Notes>>>({
  key: "table-notes",
  format: 1,
  initial: {},
  read: (data) => Object.fromEntries(Object.entries(data as object).map(([id, notes]) => [id, readNotes(notes)])),
});

export function notesOf(table: string): Notes {
  return store.get()[table] ?? NO_NOTES;
}

export function useNotes(table: string): Notes {
  return useSignal(store)[table] ?? NO_NOTES;
}

/** It also drops the notes on tables that this device has left. */
export function changeNotes(table: string, change: Partial<Notes>): void {
  const current = Object.entries(store.get()).filter(([id]) => knownTables.get().some((known) => known.table === id));
  store.set({ ...Object.fromEntries(current), [table]: { ...notesOf(table), ...change } });
}

/** A nonce that was given as someone else, before a seat was claimed or moved here, is in no deal of this player's. */
export function notePlayer(table: string, { me, nonce }: Pick<TableView, "me" | "nonce">): void {
  const { player, witnessed } = notesOf(table);
  if (player === me) return;
  const own = Object.entries(witnessed).map(([round, seen]): [string, Witnessed] => [
    round,
    seen.nonce === nonce ? seen : { ...seen, nonce: undefined },
  ]);
  changeNotes(table, { player: me, witnessed: Object.fromEntries(own) });
}

export function witnessLogOf(table: string): WitnessLog {
  return {
    get: (round) => notesOf(table).witnessed[round],
    set: (round, seen) => changeNotes(table, { witnessed: { ...notesOf(table).witnessed, [round]: seen } }),
  };
}
