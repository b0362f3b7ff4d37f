// The tables that this device has joined. Its tokens are kept here and nowhere else.
import * as v from "valibot";
import { lookUpCode, redeemCode, viewOf, type Failure } from "../../client/api.ts";
import { CODE_LENGTHS } from "../../protocol/links.ts";
import type { Admission } from "../../protocol/messages.ts";
import { navigate } from "../platform/navigation.ts";
import { useSignal } from "../platform/signal.ts";
import { createStore } from "../platform/storage.ts";
import { BASE } from "./server.ts";

const texts = v.fallback(v.array(v.string()), []);

const knownTable = v.pipe(
  v.object({
    /** Servers under different paths of one site share its storage. */
    base: v.string(),
    table: v.string(),
    token: v.string(),
    /** The others at the table, to know it by. */
    names: texts,
    avatars: texts,
    seenAt: v.fallback(v.number(), 0),
    /** A table that is hidden from the recent ones keeps its token, so its link still leads to the same seat. */
    hidden: v.optional(v.boolean()),
    /** Stored data may have the opposite of `hidden` under this name. */
    listed: v.optional(v.boolean()),
  }),
  v.transform(({ listed, hidden = listed === false, ...known }) => ({ ...known, hidden })),
);

export type KnownTable = Omit<v.InferOutput<typeof knownTable>, "names" | "avatars"> &
  Record<"names" | "avatars", readonly string[]>;

/** The latest first. */
export const knownTables = createStore<readonly KnownTable[]>({
  key: "tables",
  format: 1,
  initial: [],
  schema: v.array(knownTable),
});

export function useKnownTable(table: string): KnownTable | undefined {
  return useSignal(knownTables).find((known) => known.table === table);
}

function tablesBesides(table: string): KnownTable[] {
  return knownTables.get().filter((known) => known.table !== table);
}

export function rememberTable({ table, token }: Admission): void {
  const known = { base: BASE, table, token, names: [], avatars: [], seenAt: Date.now(), hidden: false };
  knownTables.set([known, ...tablesBesides(table)]);
}

export function touchTable(table: string, others: Pick<KnownTable, "names" | "avatars">): void {
  const known = knownTables.get().find((kept) => kept.table === table);
  if (known) knownTables.set([{ ...known, ...others, seenAt: Date.now(), hidden: false }, ...tablesBesides(table)]);
}

export function hideTable(table: string): void {
  knownTables.set(knownTables.get().map((known) => (known.table === table ? { ...known, hidden: true } : known)));
}

export function forgetTable(table: string): void {
  knownTables.set(tablesBesides(table));
}

/** A seat's code would replace the seat that this device has at the same table. */
export interface SeatSwap {
  readonly table: string;
  /** The names of the two seats' holders. */
  readonly own: string;
  readonly offered: string;
}

/** Null if the code can be followed without a question. */
export async function seatSwapOf(code: string): Promise<SeatSwap | Failure | null> {
  if (code.length !== CODE_LENGTHS.seat || knownTables.get().length === 0) return null;
  const target = await lookUpCode(BASE, code);
  if (!target.ok) return target;
  const { table, name: offered = "" } = target.value;
  const token = knownTables.get().find((known) => known.table === table)?.token;
  if (token === undefined) return null;
  const view = await viewOf(BASE, table, token);
  if (!view.ok) return view.code === "unknown-player" ? null : view;
  return { table, offered, own: view.value.players.find(({ id }) => id === view.value.player)?.name ?? "" };
}

/** Goes to a code's table, taking the seat if it is a seat's code. Answers with null, or with why not. */
export async function followCode(code: string, { replace = false } = {}): Promise<Failure | null> {
  const answer = await redeemCode(BASE, code);
  if (!answer.ok) return answer;
  if ("token" in answer.value) rememberTable(answer.value);
  navigate(`/t/${answer.value.table}`, { replace });
  return null;
}
