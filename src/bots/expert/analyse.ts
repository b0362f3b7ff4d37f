import { packMove, unpackMove } from "../../engine/core/convert.ts";
import { CALL_FLAG } from "../../engine/core/packed-move.ts";
import { InputError } from "../../engine/errors.ts";
import type { TurnMove } from "../../engine/moves.ts";
import { formatMove } from "../../engine/notation.ts";
import { checkMove, type View } from "../../engine/view.ts";
import { checkOnTurn } from "../instant.ts";
import { checkSearchOptions, DEFAULT_PLAYOUTS, type SearchOptions } from "../levels.ts";
import { withCall } from "../policy.ts";
import { Search, type Trial } from "./search.ts";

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

function meanAndError(values: readonly number[]): [mean: number, error: number] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  // One sample says nothing of its spread; no chance has a wider one than this.
  if (values.length === 1) return [mean, 0.5];
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return [mean, Math.sqrt(squares / (values.length - 1) / values.length)];
}

function candidateOf(search: Search, trial: Trial, first: Trial): Candidate {
  const [chance, error] = meanAndError(trial.results);
  const [loss, lossError] =
    trial === first ? [0, 0] : meanAndError(trial.results.map((result, deal) => first.results[deal]! - result));
  const move = unpackMove(withCall(search.sight, trial.move));
  return { move, chance, error, playouts: trial.results.length, loss, lossError };
}

function packLegal(view: View, move: TurnMove): number {
  const refusal = checkMove(view, move);
  if (refusal !== null) throw new InputError("bad-request", `The move "${formatMove(move)}" is refused: ${refusal}.`);
  return packMove(move) & ~CALL_FLAG;
}

/**
 * The expert's opinion of the moves of the seat on turn. Without `moves`, the first candidate is the expert's choice,
 * and moves that fall behind get fewer playouts; of a long list, only the most promising are tried.
 */
export function analyse(view: View, options: AnalyseOptions): Candidate[] {
  checkOnTurn(view);
  checkSearchOptions(options);
  const { seed, playouts = DEFAULT_PLAYOUTS } = options;
  const moves = options.moves?.map((move) => packLegal(view, move));
  const search = new Search(view, seed);
  const trials = moves === undefined ? search.race(playouts) : search.compare(moves, playouts);
  return trials.map((trial) => candidateOf(search, trial, trials[0]!));
}

export function expertMove(view: View, { seed, playouts = DEFAULT_PLAYOUTS }: SearchOptions): TurnMove {
  checkOnTurn(view);
  const search = new Search(view, seed);
  return unpackMove(withCall(search.sight, search.choose(playouts)));
}
