import type { Level } from "../../src/bots/levels.ts";
import { Rng } from "../../src/bots/rng.ts";
import { roundsOf } from "../../src/engine/records/record.ts";
import { Round } from "../../src/engine/round.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { accuracyOf } from "../../src/lab/accuracy.ts";
import { winningChances } from "../../src/lab/chances.ts";
import { ratingsOver, type RatedRound } from "../../src/lab/rating.ts";
import { judgeMove, turnMoveAt } from "../../src/lab/review.ts";
import { playSetDeal, type SetDeal } from "../../src/lab/set-deal.ts";
import { DEFAULT_SETTINGS } from "../../src/table/settings.ts";
import { printTable } from "../server/markdown.ts";
import { margin, mean, percent, percentile, SLOWDOWN, timed, upTo } from "./measure.ts";

const PRESETS = ["classic", "pesten"] as const;

/** The player sits first, among `normal` bots. */
function tableOf(players: number, index: number): SetDeal {
  return {
    rules: resolveRules(PRESETS[Math.floor(index / players) % PRESETS.length]),
    deal: { players, seed: `practice bench ${index}`, starter: index % players },
    seat: 0,
    levels: upTo(players).map((seat) => (seat === 0 ? null : "normal")),
    totals: upTo(players).map(() => 0),
  };
}

const ROUNDS = { random: 3000, greedy: 3000, easy: 3000, normal: 3000, hard: 800, expert: 300 };
const ORDERED = ["easy", "normal", "expert"] as const;
const PLAYERS_OF_A_LEVEL = 500;

const eloOf = (share: number): number => 1000 + 400 * Math.log10(share / (1 - share));

/** Each level's rating from its rounds against `normal`, and how often 50 rounds put three players in order. */
export function reportLevels(scale: number): void {
  const rounds = new Map<string, RatedRound[]>();
  const rows = Object.entries(ROUNDS).map(([level, count]) => {
    const played = upTo(count * scale).map((index): RatedRound => ({
      level: "normal",
      places: playSetDeal(tableOf(2, index), level as Level, "").places ?? [],
    }));
    rounds.set(level, played);
    const wins = played.map(({ places: [own, other] }) => (Math.sign(other - own) + 1) / 2);
    const rating = eloOf(mean(wins));
    return [
      level,
      `${played.length}`,
      percent(wins),
      `${rating.toFixed(0)} ± ${(eloOf(mean(wins) + margin(wins)) - rating).toFixed(0)}`,
    ];
  });
  printTable([["level", "rounds against normal", "wins", "rating"], ...rows]);

  // Rounds are independent, so a simulated player's can be drawn from those above.
  const rng = new Rng("order");
  const ratingAfter = (level: string, count: number): number => {
    const pool = rounds.get(level) ?? [];
    return ratingsOver(upTo(count).map(() => pool[rng.below(pool.length)])).at(-1)?.value ?? NaN;
  };
  const orders = [20, 50, 100].map((count) => {
    const trios = upTo(PLAYERS_OF_A_LEVEL).map(() => ORDERED.map((level) => ratingAfter(level, count)));
    const means = ORDERED.map((_, index) => mean(trios.map((trio) => trio[index])).toFixed(0));
    return [
      `${count}`,
      ...means,
      percent(trios.map(([easy, normal, expert]) => Number(easy < normal && normal < expert))),
    ];
  });
  printTable([["rounds", ...ORDERED, "all three in order"], ...orders]);
}

/** A quick player's time for a move. */
const THINKING_MS = 1000;

/** A round's accuracy, and how long after its end a slow phone that judged during play has the review. */
function review(set: SetDeal, level: Level): { won: boolean; chance: number; accuracy: number | null; lateMs: number } {
  const { moves, places } = playSetDeal(set, level, "");
  const chance = winningChances(Round.deal(set.rules, set.deal), 300, "deal")[set.seat];
  let [now, busyUntil] = [0, 0];
  const judgements = roundsOf({ ...set, moves }).flatMap((round, index) => {
    const move = turnMoveAt(moves, index);
    if (move === null) return [];
    now += round.turn === set.seat ? THINKING_MS : DEFAULT_SETTINGS.paceMs;
    if (round.turn !== set.seat) return [];
    const [judgement, ms] = timed(() => judgeMove(round, move, index));
    busyUntil = Math.max(now, busyUntil) + SLOWDOWN * ms;
    return judgement ?? [];
  });
  return {
    won: places?.[set.seat] === 1,
    chance,
    accuracy: accuracyOf(judgements),
    lateMs: Math.max(0, busyUntil - now),
  };
}

export function reportAccuracy(scale: number): void {
  const rows = (["easy", "normal", "hard"] as const).map((level) => {
    const reviews = upTo(40 * scale).map((index) => review(tableOf(4, index), level));
    const of = (some: typeof reviews): string => percent(some.flatMap(({ accuracy }) => accuracy ?? []));
    const middling = percentile(
      reviews.map(({ chance }) => chance),
      0.5,
    );
    const late = reviews.map(({ lateMs }) => lateMs);
    const inTime = late.filter((ms) => ms <= 2000).length;
    return [
      level,
      of(reviews),
      of(reviews.filter(({ chance }) => chance > middling)),
      of(reviews.filter(({ chance }) => chance <= middling)),
      of(reviews.filter(({ won }) => won)),
      of(reviews.filter(({ won }) => !won)),
      `${inTime} of ${late.length}`,
      percentile(late, 0.9).toFixed(0),
    ];
  });
  printTable([
    [
      "player",
      "accuracy",
      "better deals",
      "worse deals",
      "when it won",
      "when it lost",
      `reviewed within 2 s, × ${SLOWDOWN}`,
      "p90, ms",
    ],
    ...rows,
  ]);
}
