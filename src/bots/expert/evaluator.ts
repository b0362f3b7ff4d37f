import { NONE } from "../../engine/core/bits.ts";
import { DRAW, PASS } from "../../engine/core/packed-move.ts";
import { Outlook } from "../perception/outlook.ts";
import type { Sight } from "../perception/sight.ts";
import { normalScore } from "../policies/normal.ts";
import { Features } from "./features.ts";
import type { Memory } from "./memory.ts";
import { Inputs, sigmoid, type Network } from "./network.ts";
import { OPPONENT_MODELS } from "./opponent-models.ts";
import { profileOf, type RuleProfile } from "./rule-profile.ts";

/** Where there are more moves than this, the cheap heuristic picks those that the network gets. */
const SHORTLIST = 20;
/** Going out at once comes before a run that ends the same way. */
const AT_ONCE = 0.01;
/** A round drags only if both hoard, so a rival who never does leaves this share of the impatience. */
const BRISK_RIVAL = 0.5;

export function delays(move: number): boolean {
  return move === DRAW || move === PASS;
}

/** How a player judges moves. */
export interface Judgement {
  /** For two seats in, and for more. */
  readonly duel: Network;
  readonly crowd: Network;
  /** The chance of winning that it gives up to play a card and not draw or pass. Hoarding pays, but takes for ever. */
  readonly impatience: number;
}

/** Rates each move of the seat on turn, without looking ahead. */
export class Evaluator {
  readonly features: Features;
  /** After `rate`, by index: the moves, and the chance of winning the round with each; exactly 0 or 1 if it is sure. */
  readonly moves: number[] = [];
  readonly chances = new Float64Array(SHORTLIST);
  /** Those chances, and what the cards then held would do to a match on points. */
  readonly values = new Float64Array(SHORTLIST);
  /** What moves are chosen by, which is their value less the impatience if they delay; and the index of the best. */
  readonly scores = new Float64Array(SHORTLIST);
  best = 0;
  private readonly sight: Sight;
  private readonly judgement: Judgement;
  readonly profile: RuleProfile;
  private readonly inputs = new Inputs();
  private readonly outlook = new Outlook();

  constructor(sight: Sight, memory: Memory, packs: number, judgement: Judgement) {
    this.sight = sight;
    this.judgement = judgement;
    this.profile = profileOf(sight.compiled, sight.players);
    this.features = new Features(sight, memory, packs, this.profile);
  }

  /** Rates the moves against a next seat that plays like this model, and returns how many there are. */
  rate(model: number, listed = this.sight.listCandidates(this.moves)): number {
    const { sight, moves, chances, values, scores, inputs, outlook } = this;
    const count = this.shortlist(listed);
    const network = sight.inCount === 2 ? this.judgement.duel : this.judgement.crowd;
    this.features.ofPosition(model, inputs);
    network.prepare(inputs);
    this.best = 0;
    for (let i = 0; i < count; i++) {
      const move = moves[i]!;
      const chance = (chances[i] = this.chanceWith(move, network));
      values[i] = sight.stakes?.valueOf(sight.seat, sight.smallestRival, outlook, chance) ?? chance;
      scores[i] =
        chance === 0
          ? -Infinity
          : values[i]! +
            (chance === 1 && outlook.size === 0 ? AT_ONCE : 0) -
            (delays(move) ? this.impatienceWith(model) : 0);
      if (scores[i]! > scores[this.best]!) this.best = i;
    }
    return count;
  }

  /**
   * The chance of winning that a draw by choice must gain here. Between two it hardly rises as the round goes on, or a
   * rival could win by stalling. In a crowd it is low until the round has had its usual length, and then rises fast.
   */
  impatienceWith(model: number): number {
    const lengths = this.sight.moves / this.profile.roundLength;
    const inDuel = Math.max(OPPONENT_MODELS[model]!.hoards ? 1 : BRISK_RIVAL, lengths - 2);
    const pressure = this.sight.inCount === 2 ? inDuel : Math.max(0.24, 3.2 * (lengths - 0.7));
    return Math.min(1, pressure * this.judgement.impatience);
  }

  private chanceWith(move: number, network: Network): number {
    const { sight, inputs } = this;
    const outlook = this.outlook.of(sight, move);
    if (outlook.result !== NONE) return outlook.result;
    this.features.ofMove(move, outlook, inputs);
    return sigmoid(network.logit(inputs));
  }

  private shortlist(count: number): number {
    const { sight, moves } = this;
    if (count <= SHORTLIST) return count;
    const scored = moves.slice(0, count).map((move) => ({ move, score: normalScore(sight, move) }));
    scored.sort((a, b) => b.score - a.score);
    for (let i = 0; i < SHORTLIST; i++) moves[i] = scored[i]!.move;
    return SHORTLIST;
  }
}
