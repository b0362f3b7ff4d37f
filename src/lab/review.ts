import { analyse } from "../bots/expert/analyse.ts";
import { reasonFor } from "../bots/hints/hint.ts";
import type { Reason } from "../bots/hints/reasons.ts";
import { checkSearchOptions } from "../bots/levels.ts";
import { sightOf } from "../bots/perception/sight.ts";
import { cardId, sortCards, SUITS } from "../engine/cards.ts";
import { NONE, suitOn } from "../engine/core/bits.ts";
import { isTurnMove, type TurnMove } from "../engine/moves.ts";
import { formatMove, parseSeatMove } from "../engine/notation.ts";
import { roundsOf, type RoundRecord } from "../engine/records/record.ts";
import type { Round } from "../engine/round.ts";
import { compiledOf } from "../engine/rules/compile.ts";
import type { View } from "../engine/view.ts";
import { winningChances } from "./chances.ts";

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

/** One spelling for moves that come to the same: no call, the cards between sorted, the suit spelt out. */
function essence({ rules }: View, move: TurnMove): string {
  if (move.type !== "play") return formatMove(move);
  const last = cardId(move.cards.at(-1)!);
  const suit =
    compiledOf(rules).namesSuit[last] === 0 ? NONE : suitOn(last, move.suit ? SUITS.indexOf(move.suit) : NONE);
  return [...sortCards(move.cards), last, suit].join();
}

/** It takes only the view, so a move is judged on what its seat knew. */
function judge(view: View, move: TurnMove, playouts: number, seed: string): Omit<Mistake, "index" | "seat"> | null {
  const candidates = analyse(view, { seed: `find ${seed}`, playouts });
  const best = candidates[0]!.move;
  const tried = candidates.find((candidate) => essence(view, candidate.move) === essence(view, move));
  if (tried !== undefined && tried.loss + tried.lossError < LEAST_LOSS) return null;

  // The move that won a search is flattered by it, so the two are measured again on fresh deals.
  const [better, played] = analyse(view, { seed: `measure ${seed}`, playouts: playouts * 4, moves: [best, move] });
  const { loss, lossError: error, chance } = played!;
  const grade = GRADES.find(([, least]) => loss >= least)?.[0];
  if (grade === undefined || loss < CERTAINTY * error || played!.playouts < FEWEST_SAMPLES) return null;
  return {
    move: formatMove(move),
    grade,
    better: formatMove(best),
    reason: reasonFor(view, best),
    chance,
    betterChance: better!.chance,
    loss,
    error,
  };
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
    const written = record.moves[index];
    const move = written === undefined ? null : parseSeatMove(written).move;
    if (move === null || !isTurnMove(move) || round.over) return;
    const seat = round.turn;
    const view = round.view(seat, Math.max(0, round.eventCount - EVENTS_RECALLED), { legal: false });
    if (sightOf(view).listCandidates([]) < 2) return;
    decisions[seat]!++;
    const mistake = judge(view, move, budget, `${index}`);
    if (mistake !== null) mistakes.push({ index, seat, ...mistake });
  };
  const chances = rounds.map((round, index) => {
    grade(round, index);
    const shares = winningChances(round, budget, "chances");
    onProgress?.(index + 1, rounds.length);
    return shares;
  });
  return { chances, decisions, mistakes: mistakes.sort((a, b) => b.loss - a.loss) };
}
