import { isTurnMove } from "../engine/moves.ts";
import { formatSeatMove, parseMove } from "../engine/notation.ts";
import { commitmentOf } from "../engine/records/record.ts";
import { Round } from "../engine/round.ts";
import { TABLE_FORMAT, type Entry, type EntryOf } from "./entries.ts";
import { scoreRound, totalsAtDeal } from "./match.ts";
import { upgradeSettings } from "./settings.ts";
import {
  findPlayer,
  isAttended,
  isPerson,
  playerAt,
  seatOf,
  statusOf,
  type ChatBody,
  type Game,
  type Player,
  type PlayerId,
  type TableState,
} from "./state.ts";

const CHAT_LINES = 50;
const KEYS_PER_PLAYER = 8;
const LEAVES_SEQ: ReadonlySet<Entry["type"]> = new Set([
  "chat",
  "arrived",
  "departed",
  "away",
  "nonce",
  "claimed",
  "transfer-offered",
  "transferred",
]);

function update(state: TableState, id: PlayerId, change: (player: Player) => Partial<Player>): TableState {
  return {
    ...state,
    players: state.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
  };
}

function updateAll(state: TableState, change: (player: Player) => Partial<Player>): TableState {
  return { ...state, players: state.players.map((player) => ({ ...player, ...change(player) })) };
}

function seated(state: TableState, id: PlayerId, sits: boolean): TableState {
  const others = state.seating.filter((other) => other !== id);
  return { ...state, seating: sits ? [...others, id] : others };
}

function joined(state: TableState, { player: id, name, bot, key, sits }: EntryOf<"joined">): TableState {
  const player: Player = {
    id,
    name,
    bot,
    wins: 0,
    points: 0,
    present: true,
    awayAt: null,
    away: false,
    left: false,
    ready: false,
    claims: null,
    nonce: "",
    keys: key === null ? [] : [key],
    transfer: null,
    moveIds: [],
    earlierMoveIds: [],
  };
  const first = state.joined === 0 && { creator: id, host: id };
  return seated({ ...state, ...first, players: [...state.players, player], joined: state.joined + 1 }, id, sits);
}

function left(state: TableState, id: PlayerId): TableState {
  const unclaimed = updateAll(seated(state, id, false), ({ claims }) => (claims === id ? { claims: null } : {}));
  if (seatOf(state, id) === null)
    return { ...unclaimed, players: unclaimed.players.filter((player) => player.id !== id) };
  return update(unclaimed, id, () => ({
    left: true,
    present: false,
    awayAt: null,
    keys: [],
    transfer: null,
    claims: null,
  }));
}

function dealt(state: TableState, { seats, deal, proof, nextSecret, at }: EntryOf<"dealt">): TableState {
  const totals = totalsAtDeal(state, seats);
  const players = totals.players
    .filter((player) => !player.left)
    .map((player): Player => ({
      ...player,
      nonce: "",
      ready: false,
      claims: seats.includes(player.id) ? null : player.claims,
      moveIds: [],
      earlierMoveIds: player.moveIds,
    }));
  const game: Game = {
    number: (state.game?.number ?? 0) + 1,
    seats,
    names: seats.map((id) => findPlayer(state, id)?.name ?? ""),
    rulesName: state.settings.rulesName,
    deal,
    proof,
    moves: [],
    round: Round.deal(state.settings.rules, deal),
    dealSeq: state.seq,
    turnSeq: state.seq,
    turnAt: at,
    clockAt: at,
    movedAt: at,
    exposed: null,
    earlyPicks: [],
  };
  return {
    ...state,
    players,
    scores: totals.scores,
    game,
    champions: [],
    secret: nextSecret,
    nextCommitment: commitmentOf(nextSecret),
  };
}

function withGame(state: TableState, game: Game, { seat, id }: EntryOf<"moved" | "picked">): TableState {
  const next = { ...state, game };
  return id === undefined
    ? next
    : update(next, playerAt(next, seat).id, ({ moveIds }) => ({ moveIds: [...moveIds, id] }));
}

function gameOf({ game }: TableState): Game {
  if (game === null) throw new Error("The log has a move before any deal.");
  return game;
}

function picked(state: TableState, entry: EntryOf<"picked">): TableState {
  const game = gameOf(state);
  return withGame(state, { ...game, earlyPicks: [...game.earlyPicks, { seat: entry.seat, card: entry.card }] }, entry);
}

function moved(state: TableState, entry: EntryOf<"moved">): TableState {
  const before = gameOf(state);
  const { seat, at } = entry;
  const move = parseMove(entry.move);
  const round = before.round.play(move, seat);
  // All the picks of a giving are one turn: they share its clock, and none makes another stale.
  const gives = move.type === "give";
  const sameTurn = !isTurnMove(move) || (gives && round.picking.length > 0);
  const game: Game = {
    ...before,
    round,
    moves: [...before.moves, formatSeatMove(seat, move)],
    ...(!(gives && sameTurn) && { movedAt: at }),
    ...(!sameTurn && { turnSeq: state.seq, clockAt: at }),
    ...(!sameTurn && !gives && { turnAt: at }),
    exposed:
      round.exposed === null
        ? null
        : gives
          ? before.exposed
          : { seat: round.exposed, botCalls: entry.botCalls ?? false },
    earlyPicks:
      before.earlyPicks.length === 0
        ? before.earlyPicks
        : before.earlyPicks.filter((pick) => round.picking.includes(pick.seat)),
  };
  const next = withGame(state, game, entry);
  return round.over ? scoreRound(next, game) : next;
}

function chatted(state: TableState, id: PlayerId, body: ChatBody, at: number): TableState {
  const line = { ...body, id: state.entries, at, player: id, name: findPlayer(state, id)?.name ?? "" };
  return { ...state, chat: [...state.chat.slice(1 - CHAT_LINES), line] };
}

function restartClock(state: TableState, at: number): TableState {
  return state.game === null ? state : { ...state, game: { ...state.game, clockAt: at, movedAt: at } };
}

function arrived(state: TableState, { player, graceUntil, at }: EntryOf<"arrived">): TableState {
  const next = update(state, player, () => ({ present: true, awayAt: null, away: false }));
  if (!isAttended(state) && isAttended(next)) {
    return restartClock(
      updateAll(next, ({ awayAt }) => (awayAt === null ? {} : { awayAt: graceUntil })),
      at,
    );
  }
  const takesTurnBack = findPlayer(state, player)?.away === true && seatOf(state, player) === state.game?.round.turn;
  return takesTurnBack ? restartClock(next, at) : next;
}

/** The old tokens stop working, so nobody can be given a look at a hand without its owner noticing. */
function claimGranted(state: TableState, { player, becomes, at }: EntryOf<"claim-granted">): TableState {
  const keys = findPlayer(state, player)?.keys ?? [];
  const back = arrived(left(state, player), { type: "arrived", player: becomes, graceUntil: at, at });
  return chatted(
    update(back, becomes, () => ({ keys, transfer: null })),
    becomes,
    { type: "reclaimed" },
    at,
  );
}

function applyFact(state: TableState, entry: Entry): TableState {
  switch (entry.type) {
    case "created":
      throw new Error("The log creates its table twice.");
    case "joined":
      return joined(state, entry);
    case "left":
      return left(state, entry.player);
    case "renamed":
      return update(state, entry.player, () => ({ name: entry.name }));
    case "seated":
      return seated(state, entry.player, entry.sits);
    case "ready":
      return update(state, entry.player, () => ({ ready: true }));
    case "configured": {
      const next = { ...state, settings: upgradeSettings(entry.settings) };
      return entry.settings.turnSeconds === state.settings.turnSeconds ? next : restartClock(next, entry.at);
    }
    case "nonce":
      return update(state, entry.player, () => ({ nonce: entry.nonce }));
    case "dealt":
      return dealt(state, entry);
    case "moved":
      return moved(state, entry);
    case "picked":
      return picked(state, entry);
    case "chat":
      return chatted(state, entry.player, entry.body, entry.at);
    case "arrived":
      return arrived(state, entry);
    case "departed":
      return update(state, entry.player, () => ({ present: false, awayAt: entry.awayAt }));
    case "away":
      return update(state, entry.player, () => ({ away: true, awayAt: null }));
    case "claimed":
      return update(state, entry.player, () => ({ claims: entry.claims }));
    case "claim-granted":
      return claimGranted(state, entry);
    case "transfer-offered":
      return update(state, entry.player, () => ({
        transfer: { codeHash: entry.codeHash, expiresAt: entry.expiresAt },
      }));
    case "transferred":
      return update(state, entry.player, ({ keys }) => ({
        keys: [...keys.slice(1 - KEYS_PER_PLAYER), entry.key],
        transfer: null,
      }));
  }
}

/** The creator whenever they are not away; else the host so far, or someone present. A watcher gives way to a player. */
function hostOf(state: TableState): PlayerId {
  const stays = (id: PlayerId): boolean => findPlayer(state, id)?.away === false;
  if (stays(state.creator)) return state.creator;
  const present = state.players.filter((player) => isPerson(player) && player.present).map(({ id }) => id);
  const candidates = stays(state.host) ? [state.host, ...present] : present;
  const seats = state.game?.round.over === false ? state.game.seats : state.seating;
  return candidates.find((id) => seats.includes(id)) ?? candidates[0] ?? state.host;
}

function guestsAreReady(state: TableState, host: PlayerId): boolean {
  if (statusOf(state) !== "over") return false;
  const guests = state.players.filter(
    (player) => isPerson(player) && player.present && player.id !== host && state.seating.includes(player.id),
  );
  return guests.length > 0 && guests.every((guest) => guest.ready);
}

/** The state after one more entry. */
export function apply(state: TableState, entry: Entry): TableState {
  const seq = LEAVES_SEQ.has(entry.type) ? state.seq : state.seq + 1;
  const next = applyFact({ ...state, entries: state.entries + 1, seq }, entry);
  const host = hostOf(next);
  const readyAt = guestsAreReady(next, host) ? (next.readyAt ?? entry.at) : null;
  return host === next.host && readyAt === next.readyAt ? next : { ...next, host, readyAt };
}

/** The state that a whole log, from its first entry, leads to. */
export function replayLog([first, ...rest]: readonly Entry[]): TableState {
  if (first?.type !== "created") throw new Error("A table's log starts with its creation.");
  if (first.format > TABLE_FORMAT) throw new Error("This table was made by a newer version of One Card.");
  const created: TableState = {
    entries: 1,
    seq: 0,
    online: first.online,
    creator: "",
    host: "",
    settings: upgradeSettings(first.settings),
    players: [],
    joined: 0,
    seating: [],
    game: null,
    champions: [],
    scores: [],
    readyAt: null,
    chat: [],
    secret: first.secret,
    nextCommitment: commitmentOf(first.secret),
    botSeed: first.botSeed,
  };
  return rest.reduce(apply, created);
}
