// What the entries about deals and moves do to a table's state.
import { isTurnMove } from "../engine/moves.ts";
import { formatSeatMove, parseMove } from "../engine/notation.ts";
import { commitmentOf } from "../engine/records/record.ts";
import { Round, type Deal } from "../engine/round-class.ts";
import type { Rules } from "../engine/rules/rules.ts";
import { circleAfter } from "./circles.ts";
import { TABLE_FORMAT, type Entry, type EntryOf } from "./entries.ts";
import { matchAtDeal, scoreRound, withTotals } from "./match.ts";
import { upgradeSettings, type Settings } from "./settings.ts";
import {
  avatarsIn,
  BLANK_TABLE,
  findPlayer,
  NO_CIRCLE,
  playerAt,
  update,
  updateAll,
  type Game,
  type Player,
  type TableState,
} from "./state.ts";

/** Rules that were read from a log are plain data, which takes longer to check than a deal does. */
const checkedRules = new WeakMap<Rules, Rules>();

export function dealBy({ rules }: Settings, deal: Deal): Round {
  const round = Round.deal(checkedRules.get(rules) ?? rules, deal);
  checkedRules.set(rules, round.rules);
  return round;
}

export function restartClock(state: TableState, at: number): TableState {
  return state.game === null ? state : { ...state, game: { ...state.game, clockAt: at, movedAt: at } };
}

/** Starts again the turn clock, and the wait for each person who is absent. */
export function restartWaits(state: TableState, at: number, graceUntil: number): TableState {
  const waiting = updateAll(state, ({ awayAt }) => (awayAt === null ? {} : { awayAt: graceUntil }));
  return restartClock(waiting, at);
}

function resumed(state: TableState, { at, graceUntil }: EntryOf<"resumed">): TableState {
  const game = state.game?.exposed ? { ...state.game, turnAt: at } : state.game;
  return restartWaits({ ...state, game, readyAt: null, hostQuietSince: at }, at, graceUntil);
}

/** New settings make everyone unready, since they agreed to another game. Format 1 left them ready. */
function configured(state: TableState, { settings, at }: EntryOf<"configured">): TableState {
  const changed = { ...state, settings: upgradeSettings(settings) };
  const next = state.logFormat === 1 ? changed : updateAll(changed, () => ({ ready: false }));
  return settings.turnSeconds === state.settings.turnSeconds ? next : restartClock(next, at);
}

function dealt(state: TableState, { seats, deal, proof, nextSecret, at }: EntryOf<"dealt">): TableState {
  const [match, matchBefore] = matchAtDeal(state, seats);
  const players = match.players
    .filter((player) => !player.left)
    .map((player): Player => ({
      ...player,
      nonce: "",
      pledge: player.nextPledge,
      nextPledge: "",
      ready: false,
      timeouts: 0,
      claims: seats.includes(player.id) ? null : player.claims,
      moveIds: [],
      earlierMoveIds: player.moveIds,
    }));
  const game: Game = {
    number: state.deals + 1,
    matchBefore,
    seats,
    names: seats.map((id) => findPlayer(state, id)?.name ?? ""),
    avatars: avatarsIn(state, seats),
    rulesName: state.settings.rulesName,
    deal,
    proof,
    moves: [],
    round: dealBy(state.settings, deal),
    dealSeq: state.seq,
    turnSeq: state.seq,
    turnAt: at,
    clockAt: at,
    movedAt: at,
    exposed: null,
    earlyPicks: [],
    circle: state.calledOff?.by === null ? { ...NO_CIRCLE, redealt: true } : NO_CIRCLE,
  };
  return {
    ...match,
    players,
    deals: game.number,
    game,
    calledOff: null,
    editing: false,
    secret: nextSecret,
    nextCommitment: commitmentOf(nextSecret),
  };
}

/** Notes on the mover that they made this move, or that the clock began a turn for them. */
function withGame(state: TableState, game: Game, entry: EntryOf<"moved" | "picked">): TableState {
  const { seat, id, at } = entry;
  const next = { ...state, game };
  if (id !== undefined)
    return update(next, playerAt(next, seat).id, ({ moveIds }) => ({ moveIds: [...moveIds, id], timeouts: 0 }));
  const timedOut = entry.type === "moved" && entry.by === "clock" && state.game?.clockAt !== at && state.logFormat > 1;
  return timedOut ? update(next, playerAt(next, seat).id, ({ timeouts }) => ({ timeouts: timeouts + 1 })) : next;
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
  // Picks that all make at once are one turn: they share its clock, and none makes another stale.
  const gives = move.type === "give";
  const sameTurn = !isTurnMove(move) || (gives && before.round.picking.length > 1);
  const game: Game = {
    ...before,
    round,
    moves: [...before.moves, formatSeatMove(seat, move)],
    movedAt: gives && sameTurn ? before.movedAt : at,
    turnSeq: sameTurn ? before.turnSeq : state.seq,
    clockAt: sameTurn ? before.clockAt : at,
    turnAt: sameTurn || gives ? before.turnAt : at,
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
    circle: state.logFormat > 2 ? circleAfter(before.circle, round, before.moves.length + 1) : before.circle,
  };
  const next = withGame(state, game, entry);
  return round.over ? scoreRound(next, game) : next;
}

function calledOff(state: TableState, { player }: EntryOf<"called-off">): TableState {
  const { matchBefore, deal } = gameOf(state);
  const match = matchBefore === null ? state : withTotals(state, matchBefore);
  return {
    ...match,
    players: match.players.filter(({ left }) => !left),
    game: null,
    calledOff: {
      by: player === undefined ? null : (findPlayer(state, player)?.name ?? ""),
      starter: playerAt(state, deal.starter).id,
    },
  };
}

/** The round in play gets the new avatar too. The record of one that is over never changes. */
function avatarChosen(state: TableState, { player, avatar }: EntryOf<"avatar-chosen">): TableState {
  const next = update(state, player, () => ({ avatar: avatar ?? undefined }));
  const { game } = next;
  return game?.round.over === false ? { ...next, game: { ...game, avatars: avatarsIn(next, game.seats) } } : next;
}

function checkFormat(format: number): number {
  if (format > TABLE_FORMAT) throw new Error("This table was written to by a newer version of One Card.");
  return format;
}

/** What an entry about play does to the state. Any other entry leaves it as it is. */
export function playFact(state: TableState, entry: Entry): TableState {
  switch (entry.type) {
    case "upgraded":
      return { ...state, logFormat: checkFormat(entry.format) };
    case "avatar-chosen":
      return avatarChosen(state, entry);
    case "configured":
      return configured(state, entry);
    case "dealt":
      return dealt(state, entry);
    case "moved":
      return moved(state, entry);
    case "picked":
      return picked(state, entry);
    case "called-off":
      return calledOff(state, entry);
    case "resumed":
      return resumed(state, entry);
    default:
      return state;
  }
}

/** The state after one more entry, at a table where nobody comes or goes. */
export function applyPlay(before: TableState, entry: Entry): TableState {
  const seq = entry.type === "upgraded" || entry.type === "resumed" ? before.seq : before.seq + 1;
  return playFact({ ...before, entries: before.entries + 1, seq }, entry);
}

/** The state that a table's first entry makes. */
export function created(entry: Omit<EntryOf<"created">, "type" | "at">): TableState {
  const { format, online, settings, secret, botSeed } = entry;
  return {
    ...BLANK_TABLE,
    logFormat: checkFormat(format),
    online,
    settings: upgradeSettings(settings),
    secret,
    nextCommitment: commitmentOf(secret),
    botSeed,
  };
}
