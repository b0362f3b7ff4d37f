// What this device notes about each table. It changes often, so it is stored apart from the tokens.
import * as v from "valibot";
import type { Witnessed, WitnessLog } from "../../client/witness.ts";
import type { TableView } from "../../table/view.ts";
import { flag, whole } from "../platform/schema.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { knownTables } from "./known-tables.ts";
import { witnessSchema } from "./witness.ts";

const notesSchema = v.object({
  /** Who this device was when it gave its nonces. */
  player: v.fallback(v.nullable(v.string()), null),
  /** By round number, until the round is in the history. */
  witnessed: v.fallback(v.record(v.string(), witnessSchema), {}),
  /** The last round that is in the history. */
  kept: v.fallback(whole, 0),
  /** The id of the last line of chat that was on show. */
  read: v.fallback(whole, 0),
  muted: v.fallback(v.array(v.string()), []),
  allMuted: flag(false),
});

type Notes = Readonly<v.InferOutput<typeof notesSchema>>;

const NO_NOTES = v.parse(notesSchema, {});

const store = createStore({ key: "table-notes", format: 1, initial: {}, schema: v.record(v.string(), notesSchema) });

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
