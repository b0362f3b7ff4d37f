// What the entries about people and their devices do to a table's state.
import { MAX_PLAYERS } from "../engine/rules/rules.ts";
import { restartClock, restartWaits } from "./apply-play.ts";
import type { EntryOf } from "./entries.ts";
import {
  avatarsIn,
  BLANK_PLAYER,
  findPlayer,
  fingerprintOf,
  isAttended,
  isPerson,
  seatOf,
  update,
  updateAll,
  type ChatBody,
  type Player,
  type PlayerId,
  type TableState,
} from "./state.ts";

const CHAT_LINES = 50;
const KEYS_PER_PLAYER = 8;
const MOST_REMOVED = 50;

export function seated(state: TableState, id: PlayerId, sits: boolean): TableState {
  const others = state.seating.filter((other) => other !== id);
  return { ...state, seating: sits ? [...others, id] : others };
}

export function joined(state: TableState, { player: id, name, avatar, bot, key, sits }: EntryOf<"joined">): TableState {
  const player: Player = { id, name, ...(avatar && { avatar }), bot, ...BLANK_PLAYER, keys: key === null ? [] : [key] };
  const first = state.joined === 0 && { creator: id, host: id };
  return seated({ ...state, ...first, players: [...state.players, player], joined: state.joined + 1 }, id, sits);
}

/** The round in play is remembered with it too. The record of one that is over never changes. */
export function avatarChosen(state: TableState, { player, avatar }: EntryOf<"avatar-chosen">): TableState {
  const next = update(state, player, () => ({ avatar: avatar ?? undefined }));
  const { game } = next;
  return game?.round.over === false ? { ...next, game: { ...game, avatars: avatarsIn(next, game.seats) } } : next;
}

export function left(state: TableState, id: PlayerId): TableState {
  const unclaimed = updateAll(seated(state, id, false), ({ claims }) => (claims === id ? { claims: null } : {}));
  const gone = { left: true, present: false, awayAt: null, keys: [], lentKeys: [], transfer: null, claims: null };
  const next =
    seatOf(state, id) === null && !state.champions.includes(id)
      ? { ...unclaimed, players: unclaimed.players.filter((player) => player.id !== id) }
      : update(unclaimed, id, () => gone);
  // Nobody would be there to unlock it.
  return next.players.some(isPerson) ? next : { ...next, locked: false };
}

export function removed(state: TableState, id: PlayerId): TableState {
  const { name = "", keys = [], lentKeys = [] } = findPlayer(state, id) ?? {};
  const person = { id, name, devices: [...keys, ...lentKeys].map(fingerprintOf) };
  return { ...left(state, id), removed: [...state.removed.slice(1 - MOST_REMOVED), person] };
}

export function chatted(state: TableState, id: PlayerId, body: ChatBody, at: number): TableState {
  const line = { ...body, id: state.entries, at, player: id, name: findPlayer(state, id)?.name ?? "" };
  return { ...state, chat: [...state.chat.slice(1 - CHAT_LINES), line] };
}

export function arrived(state: TableState, { player, graceUntil, at }: EntryOf<"arrived">): TableState {
  const before = findPlayer(state, player);
  const reseated = before?.gaveWay && state.seating.length < MAX_PLAYERS ? seated(state, player, true) : state;
  const next = update(reseated, player, ({ away, timeouts }) => ({
    present: true,
    awayAt: null,
    away: false,
    gaveWay: false,
    timeouts: away ? 0 : timeouts,
  }));
  if (!isAttended(state) && isAttended(next)) return restartWaits(next, at, graceUntil);
  const takesTurnBack = before?.away === true && seatOf(state, player) === state.game?.round.turn;
  return takesTurnBack ? restartClock(next, at) : next;
}

export function departed(state: TableState, { player, awayAt }: EntryOf<"departed">): TableState {
  const next = update(state, player, ({ away }) => ({ present: false, awayAt: away ? null : awayAt }));
  return player === state.host ? { ...next, editing: false } : next;
}

export function idle(state: TableState, { player, by }: EntryOf<"idle">): TableState {
  return { ...update(state, player, () => ({ away: true })), host: player === state.host ? by : state.host };
}

export function claimed(state: TableState, { player, claims }: EntryOf<"claimed">): TableState {
  return update(state, player, ({ askedFor }) => ({
    claims,
    approval: null,
    askedFor: claims === null || askedFor.includes(claims) ? askedFor : [...askedFor.slice(-1), claims],
  }));
}

/** Everyone is told. Unless the seat is only lent, its old tokens stop working. */
export function claimGranted(state: TableState, entry: EntryOf<"claim-granted">): TableState {
  const { player, becomes, lent, at, graceUntil = at } = entry;
  const keys = findPlayer(state, player)?.keys ?? [];
  const back = arrived(left(state, player), { type: "arrived", player: becomes, graceUntil, at });
  // A holder's own claim would end their place, and the loan with it.
  const given = lent ? { lentKeys: keys, claims: null } : { keys, lentKeys: [] };
  return chatted(
    update(back, becomes, () => ({ ...given, transfer: null })),
    becomes,
    { type: "reclaimed" },
    at,
  );
}

export function loanEnded(state: TableState, { player, kept }: EntryOf<"loan-ended">): TableState {
  return update(state, player, ({ keys, lentKeys, transfer }) => ({
    keys: kept ? [...keys, ...lentKeys].slice(-KEYS_PER_PLAYER) : keys,
    lentKeys: [],
    transfer: transfer?.lent ? null : transfer,
  }));
}

export function transferred(state: TableState, { player, key }: EntryOf<"transferred">): TableState {
  return update(state, player, (holder) => {
    const kind = holder.transfer?.lent ? "lentKeys" : "keys";
    return { [kind]: [...holder[kind].slice(1 - KEYS_PER_PLAYER), key], transfer: null };
  });
}
