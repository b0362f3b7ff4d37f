// Decisions about who sits. However someone comes to sit, `seatLimit` says how many may.
import type { Level } from "../../bots/levels.ts";
import { MIN_PLAYERS } from "../../engine/rules/rules.ts";
import { accept, refuse, type Context, type Decision } from "../commands.ts";
import { decideDeal } from "../decide-play.ts";
import type { Fact } from "../entries.ts";
import { botName, sameName } from "../names.ts";
import {
  botsGiveWay,
  findPlayer,
  hasRoom,
  nextSeats,
  playerAt,
  runsItself,
  seatLimit,
  seatOf,
  statusOf,
  type Player,
  type PlayerId,
  type TableState,
} from "../state.ts";
import { inSequence, type Step } from "./sequence.ts";

export function nextId(state: TableState): PlayerId {
  return `p${state.joined + 1}`;
}

/** Those who are away give way, the last-seated first, until there is room for so many more. */
export function makeRoom(state: TableState, more = 1): Fact[] {
  const away = state.seating.filter((id) => findPlayer(state, id)?.away).reverse();
  const surplus = Math.max(0, state.seating.length + more - seatLimit(state));
  return away.slice(0, surplus).map((player) => ({ type: "gave-way", player }));
}

/**
 * The hand that a newcomer would get now: a bot's, or that of someone who has left for good, but never that of someone
 * who is away. Any newcomer may be someone who has just left, so the hands of those who have are the only ones on offer,
 * a namesake's first. Otherwise it is the largest, so that nobody comes in just to go out.
 */
function handToTakeOver(state: TableState, name: string): PlayerId | undefined {
  const { game, seating } = state;
  if (game === null || game.round.over || !botsGiveWay(state)) return undefined;
  // Nobody gets a second hand because another has taken theirs. A public table gives new names, so anyone may be a leaver.
  if (game.leavers?.some((leaver) => state.isPublic || sameName(leaver, name))) return undefined;
  const hands = game.seats.map((_, seat) => ({ player: playerAt(state, seat), cards: game.round.hand(seat).length }));
  const abandoned = hands.filter(({ player }) => player.left && player.bot === null);
  const own = abandoned.filter(({ player }) => sameName(player.name, name));
  const offered =
    [own, abandoned].find(({ length }) => length > 0) ?? hands.filter(({ player }) => player.bot !== null);
  const free = offered.filter(({ player, cards }) => cards > 0 && (seating.includes(player.id) || hasRoom(state)));
  return free.sort((a, b) => b.cards - a.cards)[0]?.player.id;
}

/** What gives this person the cards of `handToTakeOver`; null if there are none. */
export function takingOver(state: TableState, player: PlayerId, name: string): Fact[] | null {
  const from = handToTakeOver(state, name);
  if (from === undefined) return null;
  return [...(state.seating.includes(from) ? [] : makeRoom(state)), { type: "took-over", player, from }];
}

/** What frees a seat at the next deal for a person; null if nothing can. */
export function freeingSeat(state: TableState): Fact[] | null {
  if (hasRoom(state)) return makeRoom(state);
  const bot = state.seating.findLast((id) => findPlayer(state, id)?.bot);
  const isEnough = state.seating.length <= seatLimit(state);
  return bot !== undefined && isEnough && botsGiveWay(state) ? [{ type: "left", player: bot }] : null;
}

export function decideAddBot(state: TableState, level: Level): Decision {
  if (!hasRoom(state)) return refuse("seats-full");
  const name = botName(state.players.map((player) => player.name));
  return accept(...makeRoom(state), { type: "joined", player: nextId(state), name, bot: level, key: null, sits: true });
}

export function decideSeating(state: TableState, { id, name }: Player, sits: boolean): Decision {
  if (state.seating.includes(id) === sits) return accept();
  if (!sits) return accept({ type: "seated", player: id, sits });
  // Nobody gets a second hand in one round, nor back into a match that they have dropped out of.
  const mayDropIn = statusOf(state) === "playing" && seatOf(state, id) === null && state.match.stillIn === null;
  const takes = mayDropIn ? takingOver(state, id, name) : null;
  if (takes !== null) return accept(...takes);
  const frees = freeingSeat(state);
  return frees === null ? refuse("seats-full") : accept(...frees, { type: "seated", player: id, sits });
}

/** The size of a table that is made up with bots, whose hands the next to come can take over. */
const PLAYERS_WITH_BOTS = 4;

/** A deal that nobody asked for. A table that runs itself seats bots if one person is all there is to deal to. */
export function decideOwnDeal(state: TableState, { now, newSecret }: Context): Decision {
  const players = nextSeats(state).filter((id) => !findPlayer(state, id)?.away).length;
  const bots = runsItself(state) && players < MIN_PLAYERS ? PLAYERS_WITH_BOTS - players : 0;
  const addBot: Step = (next) => (hasRoom(next) ? decideAddBot(next, "normal") : accept());
  return inSequence(state, now, [...Array<Step>(bots).fill(addBot), (next) => decideDeal(next, newSecret())]);
}
