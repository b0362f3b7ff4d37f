// The tables that this device has a place at. Its tokens are kept here and nowhere else.
import { isObject } from "../../engine/errors.ts";
import type { Admission } from "../../protocol/messages.ts";
import { useSignal } from "../app/signal.ts";
import { createStore } from "../app/storage.ts";
import { BASE } from "./server.ts";

export interface Place {
  /** Servers under different paths of one site share its storage. */
  readonly base: string;
  readonly table: string;
  readonly token: string;
  /** The others at the table, to know it by. */
  readonly names: readonly string[];
  readonly seenAt: number;
  /** A table that is taken off the list keeps its token, so its link still leads to the same seat. */
  readonly listed: boolean;
}

const MOST_PLACES = 50;

function readPlace(data: unknown): Place {
  const { base, table, token, names, seenAt, listed } = isObject(data) ? data : ({} as Record<string, unknown>);
  if (typeof base !== "string" || typeof table !== "string" || typeof token !== "string") {
    throw new TypeError("A place has a server, a table and a token.");
  }
  return {
    base,
    table,
    token,
    names: Array.isArray(names) ? names.map(String) : [],
    seenAt: typeof seenAt === "number" ? seenAt : 0,
    listed: listed !== false,
  };
}

/** The latest first. */
export const places = createStore<readonly Place[]>({
  key: "tables",
  format: 1,
  initial: [],
  read: (data) => (data as unknown[]).map(readPlace),
});

export function usePlace(table: string): Place | undefined {
  return useSignal(places).find((place) => place.table === table);
}

function placesBesides(table: string): Place[] {
  return places.get().filter((place) => place.table !== table);
}

export function keepPlace({ table, token }: Admission): void {
  const place = { base: BASE, table, token, names: [], seenAt: Date.now(), listed: true };
  places.set([place, ...placesBesides(table)].slice(0, MOST_PLACES));
}

export function visitPlace(table: string, names: readonly string[]): void {
  const place = places.get().find((kept) => kept.table === table);
  if (place) places.set([{ ...place, names, seenAt: Date.now(), listed: true }, ...placesBesides(table)]);
}

export function unlistPlace(table: string): void {
  places.set(places.get().map((place) => (place.table === table ? { ...place, listed: false } : place)));
}

export function forgetPlace(table: string): void {
  places.set(placesBesides(table));
}
