// What the entries about people do to a table's state.
import { MAX_PLAYERS } from "../../engine/rules/rules.ts";
import { restartClock, restartWaits } from "../apply-play.ts";
import type { EntryOf } from "../entries.ts";
import { withSeatTakenOver } from "../match.ts";
import {
  avatarsIn,
  BLANK_PLAYER,
  findPlayer,
  fingerprintOf,
  isAttended,
  isPerson,
  seatLimit,
  seatOf,
  update,
  type ChatBody,
  type Player,
  type PlayerId,
  type TableState,
} from "../state.ts";

const CHAT_LINES = 50;
const MOST_REMOVED = 50;

export function seated(state: TableState, id: PlayerId, sits: boolean): TableState {
  const others = state.seating.filter((other) => other !== id);
  return { ...state, seating: sits ? [...others, id] : others };
}

export function joined(state: TableState, entry: EntryOf<"joined">): TableState {
  const { player: id, name, avatar, bot, key, sits, visitor, maker } = entry;
  const keys = key === null ? [] : [key];
  const player: Player = {
    id,
    name,
    ...(avatar && { avatar }),
    bot,
    ...(visitor && { visitor }),
    ...BLANK_PLAYER,
    keys,
  };
  const makes = maker === true || (state.creator === "" && visitor === undefined);
  const next = {
    ...state,
    ...(makes && {
      creator: id,
      host: id,
      displaced: state.displaced.filter((group) => group.player !== state.creator),
    }),
    players: [...state.players, player],
    joined: state.joined + 1,
    hasStrangers: state.hasStrangers || entry.stranger === true,
  };
  return seated(next, id, sits);
}

/** The newcomer gets the cards and the place in the order of play, but the totals of a latecomer. */
export function tookOver(before: TableState, { player, from, at }: EntryOf<"took-over">): TableState {
  const state = withSeatTakenOver(before, from, player);
  const { game } = state;
  const taker = findPlayer(state, player);
  if (game === null || taker === undefined) throw new Error("The log takes over a hand outside a round.");
  const replaced = (ids: readonly PlayerId[]): PlayerId[] => ids.map((id) => (id === from ? player : id));
  const seats = replaced(game.seats);
  const leaver = state.players.find(({ id }) => id === from);
  const next: TableState = {
    ...state,
    players: state.players.filter(({ id }) => id !== from),
    seating: replaced(state.seating.includes(from) ? state.seating : [...state.seating, from]),
    game: {
      ...game,
      seats,
      names: game.names.map((name, seat) => (seats[seat] === player ? taker.name : name)),
      avatars: avatarsIn(state, seats),
      ...(leaver?.bot === null && { leavers: [...(game.leavers ?? []), leaver.name] }),
      clockAt: seats[game.round.turn] === player ? at : game.clockAt,
    },
  };
  return update(next, player, () => ({ claims: null }));
}

/** Whoever waited at the door goes with their claim. */
export function withoutClaims(state: TableState, drops: (claimant: Player) => boolean): TableState {
  const players = state.players.flatMap((player) =>
    !drops(player) ? player : player.visitor === "claimant" ? [] : { ...player, claims: null },
  );
  return { ...state, players };
}

export function left(state: TableState, id: PlayerId): TableState {
  // Nobody can be rid of the maker by taking their seat and leaving with it.
  const outlasts = id === state.creator && state.logFormat > 2;
  const displaced = state.displaced.filter(({ player }) => player !== id || outlasts);
  const unclaimed = withoutClaims(seated({ ...state, displaced }, id, false), ({ claims }) => claims === id);
  const gone = { left: true, present: false, awayAt: null, keys: [], transfer: null, claims: null };
  const next =
    seatOf(state, id) === null && !state.champions.includes(id)
      ? { ...unclaimed, players: unclaimed.players.filter((player) => player.id !== id) }
      : update(unclaimed, id, () => gone);
  // Nobody would be there to unlock it.
  return next.players.some(isPerson) ? next : { ...next, locked: false };
}

export function removed(state: TableState, id: PlayerId): TableState {
  const { name = "", keys = [] } = findPlayer(state, id) ?? {};
  const earlier = state.displaced.flatMap((group) => (group.player === id ? group.keys : []));
  const person = { id, name, devices: [...new Set([...keys, ...earlier])].map(fingerprintOf) };
  return { ...left(state, id), removed: [...state.removed.slice(1 - MOST_REMOVED), person] };
}

export function chatted(state: TableState, id: PlayerId, body: ChatBody, at: number): TableState {
  const line = { ...body, id: state.entries, at, player: id, name: findPlayer(state, id)?.name ?? "" };
  return { ...state, chat: [...state.chat.slice(1 - CHAT_LINES), line] };
}

export function arrived(state: TableState, { player, graceUntil, at }: Omit<EntryOf<"arrived">, "type">): TableState {
  const before = findPlayer(state, player);
  const seats = state.logFormat > 2 ? seatLimit(state) : MAX_PLAYERS;
  const reseated = before?.gaveWay && state.seating.length < seats ? seated(state, player, true) : state;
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
  const next = update(state, player, ({ away, visitor }) => ({
    present: false,
    awayAt: away || visitor ? null : awayAt,
  }));
  return player === state.host ? { ...next, editing: false } : next;
}

export function idle(state: TableState, { player, by }: EntryOf<"idle">): TableState {
  return { ...update(state, player, () => ({ away: true })), host: player === state.host ? by : state.host };
}
