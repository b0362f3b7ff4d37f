import { InputError } from "../../engine/errors.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { formatMove } from "../../engine/notation.ts";
import { checkMove, type View } from "../../engine/view.ts";
import { checkOnTurn } from "../instant.ts";
import { checkSearchOptions, checkTotals, DEFAULT_PLAYOUTS, type SearchOptions } from "../levels.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import { getOn } from "../policies/getting-on.ts";
import { withCall } from "../policies/policy.ts";
import { Rng } from "../rng.ts";
import { CROWD_WEIGHTS } from "../weights/crowd.ts";
import { DUEL_WEIGHTS } from "../weights/duel.ts";
import type { Judgement } from "./evaluator.ts";
import { INPUT_COUNT } from "./feature-buckets.ts";
import { PackedNetwork, parseWeights, type Network } from "./network.ts";
import { Playouts } from "./playout.ts";
import { compare, estimate, race, runTrials, type Trial } from "./search.ts";

export const IMPATIENCE = 0.025;

let judgement: Judgement | undefined;

export function expertJudgement(): Judgement {
  const load = (text: string): Network => new PackedNetwork(parseWeights(text), INPUT_COUNT);
  return (judgement ??= { duel: load(DUEL_WEIGHTS), crowd: load(CROWD_WEIGHTS), impatience: IMPATIENCE });
}

export interface Candidate {
  /** With the call, if it needs one. */
  readonly move: TurnMove;
  /** The estimated chance of winning the round, from 0 to 1; once a seat is out, of taking the best place left. */
  readonly chance: number;
  /** The standard error of `chance`, from sampling. */
  readonly error: number;
  readonly playouts: number;
  /** How far this move's chance is below the first candidate's, on the deals that both were tried on. */
  readonly loss: number;
  /** The standard error of `loss`. Both moves met the same deals, so it is smaller than their `error`s suggest. */
  readonly lossError: number;
}

export interface AnalyseOptions extends SearchOptions {
  /** Try just these moves, each with an equal share of the playouts, and keep their order. */
  readonly moves?: readonly TurnMove[];
}

function candidateOf(sight: Sight, trial: Trial, first: Trial): Candidate {
  const chance = estimate(trial.chances);
  const lead = trial === first ? { mean: 0, error: 0 } : estimate(trial.chances, first.chances);
  return {
    move: sight.unpack(withCall(sight, trial.move)),
    chance: chance.mean,
    error: chance.error,
    playouts: trial.chances.length,
    loss: 0 - lead.mean,
    lossError: lead.error,
  };
}

function packLegal(view: View, sight: Sight, move: TurnMove): number {
  const refusal = checkMove(view, move);
  if (refusal !== null) throw new InputError("bad-request", `The move "${formatMove(move)}" is refused: ${refusal}.`);
  return sight.pack(move);
}

/**
 * The expert's opinion of the moves of the seat on turn. Without `moves`, the first candidate is the expert's choice,
 * and moves that fall behind get fewer playouts; of a long list, only the most promising are tried. The
 * errors are then too small by up to half, as the deals follow closely on each other: to grade a move, give `moves`.
 */
export function analyse(view: View, options: AnalyseOptions): Candidate[] {
  checkOnTurn(view);
  checkSearchOptions(options);
  checkTotals(options.totals, view.sizes.length);
  const { playouts = DEFAULT_PLAYOUTS } = options;
  const sight = sightOf(view);
  const moves = options.moves?.map((move) => packLegal(view, sight, move));
  const source = new Playouts(view, options, expertJudgement());
  const trials = moves === undefined ? race(source, playouts) : compare(source, moves, playouts);
  if (moves === undefined) {
    const move = getOn(sight, trials[0]!.move, new Rng(options.seed));
    if (move !== trials[0]!.move) trials.splice(0, Infinity, ...compare(source, [move, trials[0]!.move], playouts));
  }
  // A race may be won in a few deals, which is enough to choose a move but not to state its chance.
  const used = trials.reduce((sum, trial) => sum + trial.chances.length, 0);
  if (moves === undefined) runTrials(source, trials.slice(0, 1), playouts - used);
  return trials.map((trial) => candidateOf(sight, trial, trials[0]!));
}

/** The move that a search finds best. */
export function searchMove(view: View, options: SearchOptions, judge = expertJudgement()): TurnMove {
  checkOnTurn(view);
  const sight = sightOf(view);
  const moves: number[] = [];
  const search = (): number => race(new Playouts(view, options, judge), options.playouts ?? DEFAULT_PLAYOUTS)[0]!.move;
  const wanted = sight.listCandidates(moves) === 1 ? moves[0]! : search();
  return sight.unpack(withCall(sight, getOn(sight, wanted, new Rng(options.seed))));
}
