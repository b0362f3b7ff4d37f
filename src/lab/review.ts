import { analyse, type Candidate } from "../bots/expert/analyse.ts";
import { reasonFor } from "../bots/hints/reason-for.ts";
import type { Reason } from "../bots/hints/reasons.ts";
import { checkSearchOptions } from "../bots/levels.ts";
import { sightOf } from "../bots/perception/sight.ts";
import { isTurnMove, type TurnMove } from "../engine/moves.ts";
import { formatMove, parseSeatMove } from "../engine/notation.ts";
import { roundsOf, type RoundRecord } from "../engine/records/record.ts";
import type { Round } from "../engine/round.ts";
import { winningChances } from "./chances.ts";
import { outcomeOf } from "./outcome.ts";

export const REVIEW_PLAYOUTS = 1000;

/** Below this loss of winning chance, the search's own error could explain it. */
const LEAST_LOSS = 0.04;
/** The least loss for each grade. */
const GRADES = [
  ["blunder", 0.2],
  ["mistake", 0.1],
  ["inaccuracy", LEAST_LOSS],
] as const;
/** A loss counts only if it is so many standard errors above none. */
const CERTAINTY = 3;
/** With fewer deals than this, the standard error itself is a guess. */
const FEWEST_SAMPLES = 30;
/** A very long round shares out the budget of this many moves. */
const FULL_BUDGET_MOVES = 120;

/** Reading a longer past for every move would cost the square of its length. */
const EVENTS_RECALLED = 600;

export interface Mistake {
  /** The move's index in the record; the position it was made in is `chances[index]`. */
  readonly index: number;
  readonly seat: number;
  readonly move: string;
  readonly grade: (typeof GRADES)[number][0];
  readonly better: string;
  readonly reason: Reason;
  /** The seat's chance of winning with each move, from what it knew. */
  readonly chance: number;
  readonly betterChance: number;
  /** Their difference, and its standard error. */
  readonly loss: number;
  readonly error: number;
}

export interface Review {
  /** For the deal and after each move, every seat's chance of coming first, with all hands known. */
  readonly chances: readonly (readonly number[])[];
  /** For each seat, how many of its moves had an alternative, and so were judged. */
  readonly decisions: readonly number[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

export interface ReviewOptions {
  /** The budget for each position. */
  readonly playouts?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** What one move with an alternative cost. */
export interface Judgement {
  readonly index: number;
  /** The winning chance that it clearly gave up, and that the worst tempting move would have. */
  readonly loss: number;
  readonly stake: number;
  readonly mistake: Mistake | null;
}

/** Null if the seat had no choice. The search gets only the seat's view, so the move is judged on what the seat knew. */
export function judgeMove(round: Round, move: TurnMove, index: number, playouts = REVIEW_PLAYOUTS): Judgement | null {
  const seat = round.turn;
  const view = round.view(seat, Math.max(0, round.eventCount - EVENTS_RECALLED), { legal: false });
  if (sightOf(view).listCandidates([]) < 2) return null;
  const candidates = analyse(view, { seed: `find ${index}`, playouts });
  const best = candidates[0]!.move;
  const outcome = outcomeOf(round, move);
  const tried = candidates.find((candidate) => outcomeOf(round, candidate.move) === outcome);
  const judged = (loss: number, mistake: Mistake | null = null): Judgement => ({
    index,
    loss,
    stake: Math.max(loss, ...candidates.filter((candidate) => isTempting(candidate.move)).map(clearLoss)),
    mistake,
  });
  if (tried !== undefined && tried.loss + tried.lossError < LEAST_LOSS) return judged(clearLoss(tried));

  // The move that won a search is flattered by it, so the two are measured again on fresh deals.
  const [better, played] = analyse(view, { seed: `measure ${index}`, playouts: playouts * 4, moves: [best, move] });
  const { loss, lossError: error, chance } = played!;
  const grade = GRADES.find(([, least]) => loss >= least)?.[0];
  if (grade === undefined || loss < CERTAINTY * error || played!.playouts < FEWEST_SAMPLES)
    return judged(clearLoss(played!));
  return judged(clearLoss(played!), {
    index,
    seat,
    move: formatMove(move),
    grade,
    better: formatMove(best),
    reason: reasonFor(view, best, played!),
    chance,
    betterChance: better!.chance,
    loss,
    error,
  });
}

/** Hardly anyone draws or passes with a card to play, so not doing so earns nothing. */
function isTempting({ type }: TurnMove): boolean {
  return type !== "draw" && type !== "pass";
}

function clearLoss({ loss, lossError }: Candidate): number {
  return Math.max(0, loss - lossError);
}

/** The turn move that a record has at this index, if it is one. */
export function turnMoveAt(moves: readonly string[], index: number): TurnMove | null {
  const written = moves[index];
  const move = written === undefined ? null : parseSeatMove(written).move;
  return move !== null && isTurnMove(move) ? move : null;
}

/** Grades the moves of a record. The same record and playouts give the same review. Throws if a move is refused. */
export function reviewRecord(
  record: RoundRecord,
  { playouts = REVIEW_PLAYOUTS, onProgress }: ReviewOptions = {},
): Review {
  checkSearchOptions({ seed: "", playouts });
  const rounds = roundsOf(record);
  const budget = Math.ceil(playouts * Math.min(1, FULL_BUDGET_MOVES / rounds.length));
  const decisions = record.names.map(() => 0);
  const mistakes: Mistake[] = [];

  const grade = (round: Round, index: number): void => {
    const move = turnMoveAt(record.moves, index);
    const judgement = move && judgeMove(round, move, index, budget);
    if (judgement) decisions[round.turn]!++;
    if (judgement?.mistake) mistakes.push(judgement.mistake);
  };
  const chances = rounds.map((round, index) => {
    grade(round, index);
    const shares = winningChances(round, budget, "chances");
    onProgress?.(index + 1, rounds.length);
    return shares;
  });
  return { chances, decisions, mistakes: mistakes.sort((a, b) => b.loss - a.loss) };
}
