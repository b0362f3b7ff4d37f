// This device's dealings with tables where it has no seat.
import * as v from "valibot";
import { createStore } from "../platform/storage.ts";

const MOST_REMEMBERED = 20;

/** The tables that this device has shown as a big screen, the latest first. */
export const shownTables = createStore({
  key: "screens",
  format: 1,
  initial: [],
  schema: v.array(v.object({ table: v.string(), token: v.string() })),
});

export function rememberShown(table: string, token: string): void {
  const others = shownTables.get().filter((shown) => shown.table !== table);
  shownTables.set([{ table, token }, ...others].slice(0, MOST_REMEMBERED));
}

/** The tables that this device has left, the latest first. "Join a game" doesn't lead back to them. */
export const leftTables = createStore({ key: "left-tables", format: 1, initial: [], schema: v.array(v.string()) });

export function rememberLeft(table: string): void {
  leftTables.set([table, ...leftTables.get()].slice(0, MOST_REMEMBERED));
}
