import { botSeedIn } from "../bots/deal-seed.ts";
import type { Level } from "../bots/levels.ts";
import { Rng } from "../bots/rng.ts";
import { MIN_PLAYERS } from "../engine/rules/rules.ts";
import { hasCircledEnough } from "./circles.ts";
import { callWindowMs, type TableLimits } from "./settings.ts";
import {
  botFor,
  IDLE_TIMEOUTS,
  isAttended,
  isPerson,
  isThere,
  nextSeats,
  playerAt,
  runsItself,
  seatLimit,
  statusOf,
  yetToPick,
  type Game,
  type PlayerId,
  type TableState,
} from "./state.ts";

/** Something the table must do by itself at a time. It follows from the state, so no timer can be out of date. */
export type Duty = { readonly at: number } & (
  | { readonly type: "bot-turn"; readonly seat: number; readonly level: Level }
  | { readonly type: "call" | "catch" | "timeout"; readonly seat: number }
  | { readonly type: "away"; readonly player: PlayerId }
  | { readonly type: "deal" }
  | { readonly type: "end-circle" }
);

interface Reflexes {
  /** The quickest reaction in ms; the slowest takes twice as long. */
  readonly call: number;
  readonly catch: number;
  /** The share of missed calls that the bot notices. */
  readonly notices: number;
}

const REFLEXES: Readonly<Record<Level, Reflexes>> = {
  random: { call: 800, catch: 1000, notices: 1 },
  greedy: { call: 800, catch: 1000, notices: 1 },
  easy: { call: 1100, catch: 1200, notices: 0.3 },
  normal: { call: 800, catch: 1000, notices: 0.85 },
  hard: { call: 700, catch: 850, notices: 0.95 },
  expert: { call: 600, catch: 750, notices: 1 },
};

/** After the call window, a bot on turn leaves people this long to catch. It outlasts every bot's reflexes. */
const CATCH_TIME_MS = 2500;
const READY_WAIT_MS = 15_000;
/** The clocks of a site's nodes may differ by so much. */
const CLOCK_SKEW_MS = 3000;

/** When the exposed seat may first be caught. */
export function catchableAt({ game, settings }: TableState): number | null {
  return game?.exposed ? game.turnAt + callWindowMs(settings) : null;
}

/** When the turn clock runs out; null if it isn't running. */
export function deadlineOf(state: TableState): number | null {
  const { game, settings } = state;
  if (game === null || game.round.over || settings.turnSeconds === 0 || !isAttended(state)) return null;
  return botFor(playerAt(state, game.round.turn)) === null ? game.clockAt + settings.turnSeconds * 1000 : null;
}

/** A table that runs itself makes up the numbers with bots. */
function canDeal(state: TableState): boolean {
  const players = nextSeats(state).length;
  return (players >= MIN_PLAYERS || runsItself(state)) && Math.max(players, MIN_PLAYERS) <= seatLimit(state);
}

/** When the table deals for a host who keeps ready guests, or strangers, waiting. */
export function dealsAt(state: TableState): number | null {
  return state.readyAt !== null && canDeal(state) ? state.readyAt + READY_WAIT_MS : null;
}

/** The people who are there and hold the table up, with no clock to end that. */
export interface Awaited {
  readonly players: readonly PlayerId[];
  readonly since: number;
}

/** In a round, those who have a move to make; otherwise the host. With a clock, only those who keep letting it run out. */
export function awaitedAt(state: TableState): Awaited | null {
  const { game, host, settings } = state;
  if (!state.online) return null;
  if (game === null || game.round.over || !isAttended(state)) {
    const there = state.players.some((player) => player.id === host && isThere(player));
    return there ? { players: [host], since: state.hostQuietSince } : null;
  }
  const clocked = settings.turnSeconds > 0;
  const picking = yetToPick(state);
  const players = (picking.length > 0 ? picking : [game.round.turn])
    .map((seat) => playerAt(state, seat))
    .filter((player) => isThere(player) && (!clocked || player.timeouts >= IDLE_TIMEOUTS))
    .map(({ id }) => id);
  return players.length === 0 ? null : { players, since: clocked ? 0 : game.clockAt };
}

/** Whether a wait that would cost someone a turn, a card or their say began before the last outage ended. */
export function ranThroughOutage(state: TableState, reachableSince: number, { awayMs }: TableLimits): boolean {
  const { game, readyAt, players } = state;
  const starts = [
    deadlineOf(state) === null ? null : game?.clockAt,
    game?.exposed && !game.round.over ? game.turnAt : null,
    readyAt,
    ...players.map(({ awayAt }) => (awayAt === null ? null : awayAt - awayMs)),
  ];
  return starts.some((start) => start != null && start < reachableSince) && nextDuty(state) !== null;
}

/** Whether a wait began in what is now the future, because the clock was set back. */
export function clockRanBack(state: TableState, now: number, { awayMs }: TableLimits): boolean {
  const { game, readyAt, hostQuietSince, players } = state;
  const latest = Math.max(game?.movedAt ?? 0, game?.clockAt ?? 0, readyAt ?? 0, hostQuietSince);
  const limit = now + CLOCK_SKEW_MS;
  return latest > limit || players.some(({ awayAt }) => awayAt !== null && awayAt - awayMs > limit);
}

/** On one device the bots' luck follows from the deal, so that a friend can play the same game. Null online. */
function localLuck({ online, game }: TableState): string | null {
  return online || game === null ? null : botSeedIn(game.deal.seed, game.round.view(null, Infinity).moves);
}

function reflexDuties(state: TableState, game: Game, from: number): Duty[] {
  const luck = new Rng(localLuck(state)?.concat(":reflexes") ?? `${state.botSeed}:reflexes:${game.turnSeq}`);
  return game.seats.flatMap((_, seat): Duty[] => {
    const delay = 1 + luck.fraction();
    const alertness = luck.fraction();
    const level = botFor(playerAt(state, seat));
    if (level === null) return [];
    const reflexes = REFLEXES[level];
    if (seat === game.exposed?.seat) {
      return game.exposed.botCalls ? [{ type: "call", seat, at: game.turnAt + Math.round(reflexes.call * delay) }] : [];
    }
    const catches = alertness < reflexes.notices && game.round.check({ type: "catch" }, seat) === null;
    return catches ? [{ type: "catch", seat, at: from + Math.round(reflexes.catch * delay) }] : [];
  });
}

/** A bot's pace depends on nothing but the table's setting and public events, so it tells nothing of its hand. */
function playDuties(state: TableState, game: Game): Duty[] {
  if (hasCircledEnough(game)) return [{ type: "end-circle", at: game.movedAt }];
  const seat = game.round.turn;
  const bot = botFor(playerAt(state, seat));
  // The yardsticks never leave a circle, so a bot that does plays the round out for them.
  const level = game.circle.repeats > 0 && (bot === "greedy" || bot === "random") ? "normal" : bot;
  const catchable = catchableAt(state);
  const deadline = deadlineOf(state);
  const duties = catchable === null ? [] : reflexDuties(state, game, catchable);

  if (deadline !== null) duties.push({ type: "timeout", seat, at: deadline });
  if (level !== null) {
    const paced = game.movedAt + state.settings.paceMs * (game.moves.length === 0 ? 2 : 1);
    duties.push({
      type: "bot-turn",
      seat,
      level,
      // A pick leaves the chance to catch open, so it need not wait.
      at: catchable === null || game.round.picking.length > 0 ? paced : Math.max(paced, catchable + CATCH_TIME_MS),
    });
  }
  return duties;
}

/** The earliest duty. A table with nobody present has none: it waits. */
export function nextDuty(state: TableState): Duty | null {
  if (!state.players.some((player) => isPerson(player) && player.present)) return null;
  const duties: Duty[] = [];
  for (const { id, awayAt } of state.players) {
    if (awayAt !== null) duties.push({ type: "away", player: id, at: awayAt });
  }
  const deals = dealsAt(state);
  if (deals !== null) duties.push({ type: "deal", at: deals });
  if (state.game !== null && statusOf(state) === "playing" && isAttended(state))
    duties.push(...playDuties(state, state.game));
  return duties.reduce<Duty | null>((first, duty) => (first === null || duty.at < first.at ? duty : first), null);
}

export function botSeedFor(state: TableState): string {
  return localLuck(state) ?? `${state.botSeed}:${state.seq}`;
}
