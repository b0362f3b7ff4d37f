import { botSeedIn } from "../bots/deal-seed.ts";
import type { Level } from "../bots/levels.ts";
import { Rng } from "../bots/rng.ts";
import { hasCircledEnough } from "./circles.ts";
import { callWindowMs, type TableLimits } from "./settings.ts";
import { botFor, isAttended, playerAt, type Game, type PlayerId, type TableState } from "./state.ts";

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
export function playDuties(state: TableState): Duty[] {
  const { game } = state;
  if (game === null || game.round.over) return [];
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

export function earliest(duties: readonly Duty[]): Duty | null {
  return duties.reduce<Duty | null>((first, duty) => (first === null || duty.at < first.at ? duty : first), null);
}

export function botSeedFor(state: TableState): string {
  return localLuck(state) ?? `${state.botSeed}:${state.seq}`;
}
