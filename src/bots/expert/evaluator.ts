import { NONE } from "../../engine/core/bits.ts";
import { DRAW, isPlay, lastCard } from "../../engine/core/packed-move.ts";
import type { View } from "../../engine/view.ts";
import { Hand } from "../perception/hand.ts";
import type { Sight } from "../perception/sight.ts";
import { normalScore } from "../policies/normal.ts";
import { keepsTurn } from "../policies/policy.ts";
import { Features } from "./features.ts";
import { Inputs, type Network } from "./network.ts";
import type { VoidTracker } from "./void-tracker.ts";

/** The log odds of a result that is known without asking a network. */
export const CERTAIN = 30;
/** Sets can make thousands of moves legal. The cheap heuristic picks this many of them for the network. */
const SHORTLIST = 20;

export interface Networks {
  readonly duel: Network;
  readonly crowd: Network;
}

/** The expert's intuition: rates each move of the seat on turn without looking ahead. */
export class Evaluator {
  readonly features: Features;
  /** After `rate`: the moves, the log odds of winning with each, and the index of the best. */
  readonly moves: number[] = [];
  readonly logits = new Float64Array(SHORTLIST);
  best = 0;
  private readonly sight: Sight;
  private readonly networks: Networks;
  private readonly inputs = new Inputs();
  private readonly rest = new Hand();

  constructor(sight: Sight, notes: VoidTracker, game: Pick<View, "rules" | "packs">, networks: Networks) {
    this.sight = sight;
    this.networks = networks;
    this.features = new Features(sight, notes, game);
  }

  /** Rates the moves against a next seat of this style, and returns how many there are. */
  rate(style: number): number {
    const { sight, moves, logits, inputs } = this;
    const count = this.shortlist();
    const network = sight.inCount === 2 ? this.networks.duel : this.networks.crowd;
    this.features.ofPosition(style, inputs);
    network.prepare(inputs);
    this.best = 0;
    for (let i = 0; i < count; i++) {
      logits[i] = this.certainty(moves[i]!);
      if (logits[i] === 0) {
        this.features.ofMove(moves[i]!, inputs);
        logits[i] = network.logit(inputs);
      }
      if (logits[i]! > logits[this.best]!) this.best = i;
    }
    return count;
  }

  /** The log odds of a move that surely wins or loses; 0 for any other. */
  private certainty(move: number): number {
    const { sight } = this;
    if (!isPlay(move)) {
      const drawn = Math.min(Math.max(1, sight.damage), sight.stockSize + sight.discardSize - 1);
      return move === DRAW && drawn > 0 && sight.size + drawn >= sight.tables.handLimit ? -CERTAIN : 0;
    }
    if (sight.sizeAfter(move) === 0) return CERTAIN + 1;
    return keepsTurn(sight, move) && this.rest.leftAfter(sight, move).runsOut(sight, lastCard(move), NONE)
      ? CERTAIN
      : 0;
  }

  private shortlist(): number {
    const { sight, moves } = this;
    const count = sight.listCandidates(moves);
    if (count <= SHORTLIST) return count;
    const scored = moves.slice(0, count).map((move) => ({ move, score: normalScore(sight, move) }));
    scored.sort((a, b) => b.score - a.score);
    for (let i = 0; i < SHORTLIST; i++) moves[i] = scored[i]!.move;
    return SHORTLIST;
  }
}
