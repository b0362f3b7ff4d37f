// A socket gets a table's view once, and after that only what changed.
import type { Card } from "../engine/cards.ts";
import type { RoundEvent } from "../engine/events.ts";
import { legalMoves, type Knowledge, type View } from "../engine/view.ts";
import type { ChatLine } from "../table/state.ts";
import type { TableView } from "../table/view.ts";

/** A view without `legal`, which follows from the rest. */
export type WireView = Omit<TableView, "round"> & { readonly round: Omit<View, "legal"> | null };

export interface Patch extends Partial<Omit<TableView, "round" | "chat">> {
  /** The round's changed fields. A patch with a `roundNumber` drops the old round: it has all of a new one, or none if that was called off. */
  readonly round?: Partial<Knowledge>;
  /** Cards to put on the discard pile. */
  readonly laid?: readonly Card[];
  /** Events to add to the round's history. */
  readonly events?: readonly RoundEvent[];
  /** Lines to add to the chat. */
  readonly said?: readonly ChatLine[];
}

type Fields = Record<string, unknown>;

/** How many lines of chat a client keeps. */
const CHAT_LINES = 200;

/** Compares plain data. Views share whatever didn't change, so most of it is settled by identity. */
function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && startsWith(b, a);
  for (const key in a) if (!same((a as Fields)[key], (b as Fields)[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

function startsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  for (let i = 0; i < start.length; i++) if (!same(list[i], start[i])) return false;
  return true;
}

function addRoundChanges(patch: Fields, before: View | null, after: View): void {
  let changed: Fields | undefined;
  for (const key in after) {
    const name = key as keyof View;
    if (name === "legal" || name === "history") continue;
    if (name === "discard" && before !== null && startsWith(after.discard, before.discard)) {
      if (after.discard.length > before.discard.length) patch.laid = after.discard.slice(before.discard.length);
    } else if (before === null || !same(before[name], after[name])) {
      (changed ??= {})[name] = after[name];
    }
  }
  if (changed !== undefined) patch.round = changed;
  if (after.history.length > 0) patch.events = after.history;
}

/** What changed between two of a player's views; null if nothing did. The history of `after` holds only the new events. */
export function diffViews(before: TableView, after: TableView): Patch | null {
  const patch: Fields = {};
  for (const key in after) {
    const name = key as keyof TableView;
    if (name !== "round" && name !== "chat" && !same(before[name], after[name])) patch[name] = after[name];
  }
  if (after.round !== null) addRoundChanges(patch, "roundNumber" in patch ? null : before.round, after.round);
  else if (before.round !== null) patch.roundNumber = after.roundNumber;
  if (after.chat !== before.chat) {
    const lastSeen = before.chat.at(-1)?.id ?? -1;
    patch.said = after.chat.filter(({ id }) => id > lastSeen);
  }
  return Object.keys(patch).length > 0 ? patch : null;
}

export function toWire(view: TableView): WireView {
  const round: (Omit<View, "legal"> & { legal?: unknown }) | null = view.round && { ...view.round };
  delete round?.legal;
  return { ...view, round };
}

function withLegal(round: Omit<View, "legal">): View {
  return { ...round, legal: legalMoves(round) };
}

export function fromWire(view: WireView): TableView {
  return { ...view, round: view.round && withLegal(view.round) };
}

function patchRound(before: View | null, { round, laid, events }: Patch): View | null {
  if (!round && !laid && !events) return before;
  const next = { history: [], ...before, ...round } as Omit<View, "legal">;
  return withLegal({
    ...next,
    discard: laid ? [...next.discard, ...laid] : next.discard,
    history: events ? [...next.history, ...events] : next.history,
  });
}

export function applyPatch(view: TableView, patch: Patch): TableView {
  const { round, laid, events, said, ...changed } = patch;
  // A table that goes public drops what people have typed.
  const chat = patch.isPublic ? [] : view.chat;
  return {
    ...view,
    ...changed,
    round: patchRound(patch.roundNumber === undefined ? view.round : null, { round, laid, events }),
    chat: said ? [...chat, ...said].slice(-CHAT_LINES) : chat,
  };
}
