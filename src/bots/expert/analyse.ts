import { packMove } from "../../engine/core/convert.ts";
import { CALL_FLAG } from "../../engine/core/packed-move.ts";
import { InputError } from "../../engine/errors.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { formatMove } from "../../engine/notation.ts";
import { checkMove, type View } from "../../engine/view.ts";
import { checkOnTurn } from "../instant.ts";
import { checkSearchOptions, DEFAULT_PLAYOUTS, type SearchOptions } from "../levels.ts";
import { sightOf, type Sight } from "../perception/sight.ts";
import { withCall } from "../policies/policy.ts";
import { Playouts } from "./playout.ts";
import { compare, estimate, race, runHeat, type Trial } from "./search.ts";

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
  const chance = estimate(trial);
  const lead = trial === first ? { mean: 0, error: 0 } : estimate(trial, first);
  return {
    move: sight.unpack(withCall(sight, trial.move)),
    chance: chance.mean,
    error: chance.error,
    playouts: trial.results.length,
    loss: 0 - lead.mean,
    lossError: lead.error,
  };
}

function packLegal(view: View, move: TurnMove): number {
  const refusal = checkMove(view, move);
  if (refusal !== null) throw new InputError("bad-request", `The move "${formatMove(move)}" is refused: ${refusal}.`);
  return packMove(move) & ~CALL_FLAG;
}

/**
 * The expert's opinion of the moves of the seat on turn. Without `moves`, the first candidate is the expert's choice,
 * and moves that fall behind get fewer playouts; of a long list, only the most promising are tried. The
 * errors are then too small by up to half, as the deals follow closely on each other: to grade a move, give `moves`.
 */
export function analyse(view: View, options: AnalyseOptions): Candidate[] {
  checkOnTurn(view);
  checkSearchOptions(options);
  const { seed, playouts = DEFAULT_PLAYOUTS } = options;
  const moves = options.moves?.map((move) => packLegal(view, move));
  const source = new Playouts(view, seed, playouts);
  const trials = moves === undefined ? race(source, playouts) : compare(source, moves, playouts);
  // A race may be won in a few deals, which is enough to choose a move but not to state its chance.
  const used = trials.reduce((sum, trial) => sum + trial.results.length, 0);
  if (moves === undefined) runHeat(source, trials.slice(0, 1), playouts - used);
  const sight = sightOf(view);
  return trials.map((trial) => candidateOf(sight, trial, trials[0]!));
}

export function expertMove(view: View, { seed, playouts = DEFAULT_PLAYOUTS }: SearchOptions): TurnMove {
  checkOnTurn(view);
  const sight = sightOf(view);
  const moves: number[] = [];
  const move =
    sight.listCandidates(moves) === 1 ? moves[0]! : race(new Playouts(view, seed, playouts), playouts)[0]!.move;
  return sight.unpack(withCall(sight, move));
}
