// Opponents that the expert has no model of. None of them may ever be used in training or tuning.
import { PracticeTable } from "../../scripts/tune/practice-tables.ts";
import { Learner } from "../../scripts/tune/learner.ts";
import { playingBy, trainNetwork } from "../../scripts/tune/network.ts";
import { chooseMove } from "../../src/bots/choose.ts";
import { expertJudgement, searchMove } from "../../src/bots/expert/analyse.ts";
import type { Judgement } from "../../src/bots/expert/evaluator.ts";
import { parseWeights } from "../../src/bots/expert/network.ts";
import { Rng } from "../../src/bots/rng.ts";
import { DUEL_WEIGHTS } from "../../src/bots/weights/duel.ts";
import type { TurnMove } from "../../src/engine/moves.ts";
import { parseCards } from "../../src/engine/notation.ts";
import type { Round } from "../../src/engine/round.ts";
import { resolveRules } from "../../src/engine/rules/resolve.ts";
import { damageOf } from "../../src/engine/rules/rules.ts";
import type { View } from "../../src/engine/view.ts";
import { Player } from "./match.ts";

export interface Release {
  readonly chooseMove: typeof chooseMove;
  readonly resolveRules: typeof resolveRules;
  readonly Round: typeof Round;
}

const DRAW: TurnMove = { type: "draw" };
const BLUFFS = 0.25;
/** A rival with no more cards than this is about to go out. */
const DANGER = 2;
/** About what the expert can do for the CPU that the first release takes. */
const FIRST_PLAYOUTS = 100;
const RESPONSE_RATE = 0.002;

const damageIn = ({ rules }: View, move: TurnMove): number =>
  move.type === "play" ? damageOf(rules, move.cards.at(-1)!) : 0;
const rivalSize = ({ sizes, turn }: View): number => sizes[1 - turn]!;
const normalMove = (view: View, seed: string): TurnMove => chooseMove(view, { level: "normal", seed });

/** Three simple styles, for two players under the classic rules. Otherwise each plays like `normal`. */
export const STYLES = {
  /** Starts no attack until the rival is about to go out, or it holds nothing else. */
  hoarder: () =>
    new Player("hoarder", ({ view, seed }) => {
      const move = normalMove(view, seed);
      const holdsOthers = view.hand.some((card) => damageOf(view.rules, card) === 0);
      const hoards = view.attack === null && rivalSize(view) > DANGER && holdsOthers;
      return hoards && damageIn(view, move) > 0 ? view.legal.find((other) => damageIn(view, other) === 0)! : move;
    }),
  /** Plays its heaviest attack whenever it has one. */
  spender: () =>
    new Player("spender", ({ view, seed }) => {
      const heaviest = view.legal.toSorted((a, b) => damageIn(view, b) - damageIn(view, a))[0]!;
      return damageIn(view, heaviest) > 0 ? heaviest : normalMove(view, seed);
    }),
  /** Draws on some turns whatever it holds, to seem to lack the suit. */
  bluffer: () =>
    new Player("bluffer", ({ view, seed }) => {
      const isQuiet = view.attack === null && view.step === "open" && view.sizes.every((size) => size > DANGER);
      return isQuiet && new Rng(`bluff:${seed}`).fraction() < BLUFFS ? DRAW : normalMove(view, seed);
    }),
};

/** The expert's search, shown every hand before each move and in no hurry. The stock's order stays hidden. */
export function allSeeing(): Player {
  const judgement: Judgement = { ...expertJudgement(), impatience: 0 };
  return new Player("all-seeing", ({ view, seed, position }) => {
    const shows = position().hands.map((hand, seat) => ({ type: "show" as const, seat, cards: parseCards(hand) }));
    return searchMove({ ...view, history: [...view.history, ...shows] }, { seed }, judgement);
  });
}

/** The first release's expert under the classic rules, at its usual budget. */
export function releasedExpert(release: Release): Player {
  const rules = release.resolveRules("classic");
  return new Player("release", ({ view, seed }) => release.chooseMove({ ...view, rules }, { level: "expert", seed }));
}

/** The expert, with a budget that is set before each game so that a choice costs it no more CPU than its rival. */
export function expertAtCostOf(rival: Player): Player {
  let current = 0;
  let playouts = FIRST_PLAYOUTS;
  const player: Player = new Player("expert", ({ view, seed, game }) => {
    if (game !== current) {
      current = game;
      const thrift = rival.millisecondsPerChoice / player.millisecondsPerChoice;
      playouts = Math.ceil(FIRST_PLAYOUTS * Math.max(0.2, Math.min(4, thrift ** 16)));
    }
    return chooseMove(view, { level: "expert", seed, playouts });
  });
  return player;
}

/**
 * The expert's search with a network that is trained further on nothing but classic games against the expert's own,
 * and is in no hurry. The whole expert is a thousand times too slow to practise against.
 */
export function bestResponse(games: number): Player {
  const rng = new Rng("best response");
  const learner = new Learner(parseWeights(DUEL_WEIGHTS));
  const table = new PracticeTable(resolveRules("classic"), 2, rng);
  const rival = playingBy(expertJudgement());
  const judgement: Judgement = { duel: learner, crowd: learner, impatience: 0 };
  const course = { games, rate: RESPONSE_RATE, impatience: judgement.impatience };
  trainNetwork(learner, { ...course, anyTable: () => table, anyOpponents: () => rival }, rng);
  return new Player("best response", ({ view, seed }) => searchMove(view, { seed }, judgement));
}
