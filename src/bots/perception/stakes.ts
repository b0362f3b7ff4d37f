// What a round's points do to the match. The engine scores the round and counts the match, so no rule of either is here.
import { PACK } from "../../engine/cards.ts";
import { has, NONE } from "../../engine/core/bits.ts";
import type { CompiledRules } from "../../engine/core/state.ts";
import { countRound, NEW_MATCH } from "../../engine/match-score.ts";
import type { Goal } from "../../engine/mechanisms/match.ts";
import { compiledOf } from "../../engine/rules/compile.ts";
import { goalOf, worthOf, type Rules } from "../../engine/rules/rules.ts";
import type { Hand } from "./hand.ts";
import { blindCore } from "./imagination.ts";

/** How many cards a loser is usually left with. */
const CARDS_LEFT = 3;
/** Where a round can do less for the match than this, points are not made more of. */
const LEAST_STAKE = 0.05;
/** However cheap, a lost round is no win; however dear, it is only so much worse than any other. */
const BEST_LOSS = 0.6;
export const WORST_LOSS = -1;
/** But no end of a round is worth more than this: neither a win with a bonus, nor a loss that wipes a total out. */
const BEST_END = 2;

/** What a move leaves its seat with; an `Outlook` is one. */
interface Prospect {
  readonly rest: Hand;
  readonly size: number;
  readonly card: number;
}

type Points = readonly [winner: number, loser: number];

interface Scoring {
  /** By card. */
  readonly worths: Float64Array;
  readonly meanWorth: number;
  /** A round's points where the loser holds a usual hand; and by card, where the winner went out on that. */
  readonly usual: Points;
  readonly finishes: readonly Points[];
  /** Whether it matters which card a seat goes out on. */
  readonly finishCounts: boolean;
}

function differ(a: Points, b: Points): boolean {
  return a[0] !== b[0] || a[1] !== b[1];
}

const probed = new WeakMap<CompiledRules, Scoring>();

function probeScoring(rules: Rules): Scoring {
  const compiled = compiledOf(rules);
  const worths = Float64Array.from(PACK, (card) => worthOf(rules, card));
  const inPack = [...worths.keys()].filter((card) => has(compiled.pack, card));
  const meanWorth = inPack.reduce((sum, card) => sum + worths[card]!, 0) / inPack.length;
  const unusualness = (card: number): number =>
    Math.abs(worths[card]! - meanWorth) + (worths[card] === 0 ? Infinity : 0);
  const core = blindCore(compiled, 2);
  for (const card of inPack.sort((a, b) => unusualness(a) - unusualness(b) || 0).slice(0, CARDS_LEFT))
    core.give(1, card);
  core.retire(0, false);
  const scoreOn = (card: number): Points => {
    core.wonWith = card;
    return compiled.score!(core) as unknown as Points;
  };
  const usual = scoreOn(NONE);
  const finishes = PACK.map((_, card) => scoreOn(card));
  return { worths, meanWorth, usual, finishes, finishCounts: finishes.some((points) => differ(points, usual)) };
}

export class Stakes {
  readonly worths: Float64Array;
  private readonly scoring: Scoring;
  private readonly goal: Goal;
  private readonly totals: readonly number[];
  /** By seat: by whole points left in hand, and by the card gone out on. */
  private readonly lossValues: Map<number, number>[];
  private readonly winValues: (Float64Array | undefined)[] = [];

  private constructor(rules: Rules, goal: Goal, totals: readonly number[]) {
    this.scoring = probed.get(compiledOf(rules)) ?? probeScoring(rules);
    probed.set(compiledOf(rules), this.scoring);
    this.worths = this.scoring.worths;
    this.goal = goal;
    this.totals = totals;
    this.lossValues = totals.map(() => new Map<number, number>());
  }

  /** Null where points don't count. Without totals, the match has just begun. */
  static of(rules: Rules, players: number, totals?: readonly number[]): Stakes | null {
    const goal = goalOf({ rules });
    return goal.counting === "wins"
      ? null
      : new Stakes(rules, goal, totals ?? Array.from({ length: players }, () => 0));
  }

  /** What a hand of so many cards is worth, of which these are known. */
  worthOf(hand: Hand, size: number): number {
    return hand.sum(this.worths) + (size - hand.size) * this.scoring.meanWorth;
  }

  /** What losing the round with a hand of this worth is to the seat, where a usual win is 1 and a usual loss 0. */
  lossValue(seat: number, worth: number): number {
    const points = Math.round(worth);
    let value = this.lossValues[seat]!.get(points);
    if (value === undefined) {
      const chance = this.chanceAfterLoss(seat, points);
      const beatsWinning = chance > this.chanceAfterWin(seat, this.scoring.usual);
      value = Math.max(
        WORST_LOSS,
        Math.min(beatsWinning && points > 0 ? BEST_END : BEST_LOSS, this.scale(seat, chance)),
      );
      this.lossValues[seat]!.set(points, value);
    }
    return value;
  }

  /** What going out first on this card is to the seat; 1 for NONE. */
  winValue(seat: number, card: number): number {
    return card === NONE || !this.scoring.finishCounts ? 1 : this.winValuesOf(seat)[card]!;
  }

  /**
   * The value of a move with this chance of winning, which is the chance itself if its points make no difference. They
   * count for less the more the hand may change before the seat or a rival goes out.
   */
  valueOf(seat: number, rivalSize: number, { rest, size, card }: Prospect, chance: number): number {
    let win = 1;
    if (size === 0) win = this.winValue(seat, card);
    else if (this.scoring.finishCounts) win += (rest.sum(this.winValuesOf(seat)) - rest.size) / size;
    const worth = this.worthOf(rest, size);
    let loss = this.lossValue(seat, worth);
    // Only the very total will do, and it is lost with the next card played or drawn.
    if (loss > BEST_LOSS) loss = size > rest.size ? this.lossValue(seat, worth + 1) : loss / rivalSize;
    return chance * win + ((1 - chance) * loss) / rivalSize;
  }

  private winValuesOf(seat: number): Float64Array {
    const { usual, finishes } = this.scoring;
    const valueOf = (points: Points): number =>
      !differ(points, usual)
        ? 1
        : 1 + this.scale(seat, this.chanceAfterWin(seat, points)) - this.scale(seat, this.chanceAfterWin(seat, usual));
    return (this.winValues[seat] ??= Float64Array.from(finishes, (points) =>
      Math.max(BEST_LOSS, Math.min(BEST_END, valueOf(points))),
    ));
  }

  /** A chance of the match, on the scale from a usual loss to a usual win. */
  private scale(seat: number, chance: number): number {
    const afterLoss = this.chanceAfterLoss(seat, this.usualWorth, true);
    return (chance - afterLoss) / Math.max(LEAST_STAKE, this.chanceAfterWin(seat, this.scoring.usual) - afterLoss);
  }

  private get usualWorth(): number {
    return this.scoring.usual[0] + this.scoring.usual[1] || this.scoring.meanWorth;
  }

  private chanceAfterWin(seat: number, [winner, loser]: Points): number {
    // Where the winner collects, it does so from every loser.
    const fromOthers = this.scoring.usual[0] * (this.totals.length - 2);
    return this.matchChance(
      seat,
      seat,
      this.totals.map((_, scorer) => (scorer === seat ? winner + fromOthers : loser)),
      false,
    );
  }

  private chanceAfterLoss(seat: number, worth: number, isGuess = false): number {
    const rivals = [...this.totals.keys()].filter((other) => other !== seat);
    const chanceIf = (winner: number): number => {
      const worths = this.totals.map((_, holder) =>
        holder === winner ? 0 : holder === seat ? worth : this.usualWorth,
      );
      const pot = worths.reduce((sum, held) => sum + held);
      const points =
        this.goal.counting === "lowest" ? worths : worths.map((_, scorer) => (scorer === winner ? pot : 0));
      return this.matchChance(seat, winner, points, !isGuess);
    };
    return rivals.reduce((sum, winner) => sum + chanceIf(winner), 0) / rivals.length;
  }

  /** A guess at the seat's chance of the match after a round with these points, of which its own may be exact. */
  private matchChance(seat: number, winner: number, points: readonly number[], isExact: boolean): number {
    const { goal, usualWorth } = this;
    const seats = [...this.totals.keys()];
    const { players, match, champions } = countRound(
      goal,
      { players: this.totals.map((total, id) => ({ id, wins: 0, points: total })), match: NEW_MATCH, champions: [] },
      // A guess must not hit a total that means something only if it is exact.
      {
        seats,
        places: seats.map((id) => (id === winner ? 1 : 2)),
        points: points.map((gained, id) => (gained === 0 || (isExact && id === seat) ? gained : gained + 0.001)),
      },
    );
    if (champions.length > 0) return champions.includes(seat) ? 1 / champions.length : 0;
    const totals = (match.stillIn ?? seats).map((id) => players[id]!.points);
    if (match.stillIn?.includes(seat) === false) return 0;
    // A lead counts for less the more rounds are still to come.
    const roundsLeft = goal.rounds > 0 ? goal.rounds / 2 : Math.max(0, goal.target - Math.max(...totals)) / usualWorth;
    const spread = usualWorth * Math.sqrt(roundsLeft + 0.5) * (goal.counting === "highest" ? 1 : -1);
    return 1 / totals.reduce((sum, total) => sum + Math.exp((total - players[seat]!.points) / spread), 0);
  }
}
