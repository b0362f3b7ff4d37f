// What the entries about claims and seat codes do to a table's state.
import type { EntryOf } from "../entries.ts";
import { findPlayer, KEYS_PER_PLAYER, update, type PlayerId, type TableState } from "../state.ts";
import { arrived, chatted, left, withoutClaims } from "./apply-people.ts";
import { loanOf, transferredInFormat2, withLoan } from "./stored-loans.ts";

/** The earliest are kept, so that giving a seat on and on doesn't make the table forget whose it was. */
const DISPLACED_PER_SEAT = 3;

export function claimed(state: TableState, { player, claims }: EntryOf<"claimed">): TableState {
  const next = update(state, player, ({ askedFor }) => ({
    claims,
    approval: null,
    withdrew: (claims === null && state.logFormat > 2) || undefined,
    askedFor: claims === null || askedFor.includes(claims) ? askedFor : [...askedFor.slice(-1), claims],
  }));
  return claims === null ? withoutClaims(next, ({ id }) => id === player) : next;
}

export function claimRefused(state: TableState, { player, by }: EntryOf<"claim-refused">): TableState {
  const next = by === state.host ? update(state, player, () => ({ askedFor: [] })) : state;
  return withoutClaims(next, ({ id }) => id === player);
}

/** The seat's devices have changed. Its old code stops working, and everyone is told. */
function changedHands(state: TableState, player: PlayerId, at: number, graceUntil: number): TableState {
  const back = update(arrived(state, { player, graceUntil, at }), player, () => ({ transfer: null }));
  return chatted(back, player, { type: "reclaimed" }, at);
}

export function claimGranted(state: TableState, entry: EntryOf<"claim-granted">): TableState {
  const { player, becomes, reversible, final, lent, at, graceUntil = at } = entry;
  const keysOf = (id: PlayerId): readonly string[] => findPlayer(state, id)?.keys ?? [];
  const next = changedHands(left(state, player), becomes, at, graceUntil);
  if (state.logFormat < 3) {
    const [{ keys }, holder] = [loanOf(state, player), loanOf(state, becomes)];
    if (!lent) return withLoan(next, becomes, { keys, lentKeys: [] });
    return update(withLoan(next, becomes, { ...holder, lentKeys: keys }), becomes, () => ({ claims: null }));
  }
  const remembers =
    reversible && next.displaced.filter((group) => group.player === becomes).length < DISPLACED_PER_SEAT;
  const earlier = next.displaced.filter((group) => !final || group.player !== becomes);
  const displaced = remembers ? [...earlier, { player: becomes, keys: keysOf(becomes) }] : earlier;
  // A claim that the seat's last devices made is not the new ones'.
  return update({ ...next, displaced }, becomes, () => ({ keys: keysOf(player), claims: null }));
}

/** Whoever had the seat after these devices is shut out. Those who had it before them can still take it back. */
export function takenBack(state: TableState, { player, key, graceUntil, at }: EntryOf<"taken-back">): TableState {
  const own = state.displaced.findIndex(({ keys }) => keys.includes(key));
  const displaced = state.displaced.filter((group, index) => group.player !== player || index < own);
  const next = update({ ...state, displaced }, player, () => ({
    keys: state.displaced[own]?.keys ?? [key],
    claims: null,
  }));
  return changedHands(next, player, at, graceUntil);
}

export function transferred(state: TableState, entry: EntryOf<"transferred">): TableState {
  const { player, key } = entry;
  const next =
    state.logFormat < 3
      ? transferredInFormat2(state, entry)
      : update(state, player, ({ keys }) => ({ keys: [...keys.slice(1 - KEYS_PER_PLAYER), key] }));
  return update(next, player, () => ({ transfer: null }));
}
