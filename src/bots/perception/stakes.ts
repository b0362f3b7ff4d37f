// What the cards left in a losing hand do to a match on points.
import { CARD_COUNT, has, HIGH_START, lowestBit } from "../../engine/core/bits.ts";
import { scoreCard } from "../../engine/core/probe.ts";
import type { CompiledRules } from "../../engine/core/state.ts";
import { compiledOf } from "../../engine/rules/compile.ts";
import { pointsGoalOf, type Rules } from "../../engine/rules/rules.ts";
import type { Hand } from "./hand.ts";

/** How many cards a loser is usually left with. */
const CARDS_LEFT = 3;
/** Where a round can do less for the match than this, points are not made more of. */
const LEAST_STAKE = 0.05;
/** However cheap, a lost round is no win; however dear, it is only so much worse than any other. */
const BEST_LOSS = 0.6;
export const WORST_LOSS = -1;

type Goal = NonNullable<ReturnType<typeof pointsGoalOf>>;

interface Scoring {
  /** By card. */
  readonly worths: Float64Array;
  readonly meanWorth: number;
  /** Whether a hand's worth goes to its holder, and not to the winner. */
  readonly holderScores: boolean;
}

const probed = new WeakMap<CompiledRules, Scoring>();

function probeScoring(compiled: CompiledRules): Scoring {
  const scores = Array.from({ length: CARD_COUNT }, (_, card) => scoreCard(compiled, card)!);
  const worths = Float64Array.from(scores, ([winner, loser]) => winner + loser);
  const inPack = worths.filter((_, card) => has(compiled.pack, card));
  const meanWorth = inPack.reduce((sum, worth) => sum + worth) / inPack.length;
  return { worths, meanWorth, holderScores: scores.some(([, loser]) => loser > 0) };
}

export class Stakes {
  readonly worths: Float64Array;
  private readonly meanWorth: number;
  private readonly holderScores: boolean;
  private readonly goal: Goal;
  private readonly totals: readonly number[];
  /** By seat and whole points. */
  private readonly lossValues: Map<number, number>[];

  private constructor(rules: Rules, goal: Goal, totals: readonly number[]) {
    const compiled = compiledOf(rules);
    const scoring = probed.get(compiled) ?? probeScoring(compiled);
    probed.set(compiled, scoring);
    ({ worths: this.worths, meanWorth: this.meanWorth, holderScores: this.holderScores } = scoring);
    this.goal = goal;
    this.totals = totals;
    this.lossValues = totals.map(() => new Map<number, number>());
  }

  /** Null where points don't count. Without totals, the match has just begun. */
  static of(rules: Rules, players: number, totals?: readonly number[]): Stakes | null {
    const goal = pointsGoalOf(rules);
    return goal && new Stakes(rules, goal, totals ?? Array.from({ length: players }, () => 0));
  }

  /** What a hand of so many cards is worth, of which these are known. Twins count as an average card. */
  worthOf({ low, high }: Hand, size: number): number {
    let worth = size * this.meanWorth;
    for (let left = low; left !== 0; left &= left - 1) worth += this.worths[lowestBit(left)]! - this.meanWorth;
    for (let left = high; left !== 0; left &= left - 1) {
      worth += this.worths[HIGH_START + lowestBit(left)]! - this.meanWorth;
    }
    return worth;
  }

  /** What losing the round with a hand of this worth is to the seat, where a win is 1 and a usual loss 0. */
  lossValue(seat: number, worth: number): number {
    const points = Math.round(worth);
    let value = this.lossValues[seat]!.get(points);
    if (value === undefined) {
      const usual = this.chanceAfterLoss(seat, CARDS_LEFT * this.meanWorth);
      const stake = Math.max(LEAST_STAKE, this.matchChance(seat, seat, 0) - usual);
      value = Math.max(WORST_LOSS, Math.min(BEST_LOSS, (this.chanceAfterLoss(seat, points) - usual) / stake));
      this.lossValues[seat]!.set(points, value);
    }
    return value;
  }

  /** As `lossValue`, for a hand that may still change before a rival with so many cards goes out. */
  laterLossValue(seat: number, hand: Hand, size: number, rivalSize: number): number {
    return this.lossValue(seat, this.worthOf(hand, size)) / rivalSize;
  }

  private chanceAfterLoss(seat: number, worth: number): number {
    const rivals = [...this.totals.keys()].filter((other) => other !== seat);
    return rivals.reduce((sum, winner) => sum + this.matchChance(seat, winner, worth), 0) / rivals.length;
  }

  /** A guess at the seat's chance of the match, if it is left with this worth and the other losers with the usual. */
  private matchChance(seat: number, winner: number, worth: number): number {
    const usual = CARDS_LEFT * this.meanWorth;
    const worths = this.totals.map((_, holder) => (holder === winner ? 0 : holder === seat ? worth : usual));
    const pot = worths.reduce((sum, held) => sum + held);
    const totals = this.totals.map(
      (total, scorer) => total + (this.holderScores ? worths[scorer]! : scorer === winner ? pot : 0),
    );
    // A lead counts for less the more rounds are still to come.
    const roundsLeft = Math.max(0, this.goal.target - Math.max(...totals)) / usual;
    const spread =
      usual * Math.sqrt(roundsLeft + (roundsLeft > 0 ? 0.5 : 0.01)) * (this.goal.best === "highest" ? 1 : -1);
    return 1 / totals.reduce((sum, total) => sum + Math.exp((total - totals[seat]!) / spread), 0);
  }
}
