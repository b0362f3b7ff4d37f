// "Go out first, whatever they do": two open hands, where one first move wins by force and every other loses by force.
import { Rng } from "../bots/rng.ts";
import { rankOf, suitOf, type Card } from "../engine/cards.ts";
import type { TurnMove } from "../engine/moves.ts";
import { formatCards, formatMove, parseCards } from "../engine/notation.ts";
import { Round } from "../engine/round.ts";
import { cardsInPlay, isSpecial, type Rules } from "../engine/rules/rules.ts";
import { WinSearch } from "./forced-win.ts";
import { outcomeOf } from "./outcome.ts";
import { GRADE_MOVES, GRADES, OPEN_STOCK, RIVAL, SOLVER, type Grade, type Puzzle } from "./puzzle.ts";

/** In positions visited, so that a seed gives the same puzzle on any device: for one proof, and for one puzzle. */
const PROOF_BUDGET = 100;
const PUZZLE_BUDGET = 70_000;
/** While no puzzle of any grade has been found. */
const LAST_BUDGET = 400_000;
/** What setting a position up costs, in positions visited. */
const SETUP_COST = 10;
/** After so many changes that bring nothing, the search starts from other cards. */
const PATIENCE = 100;

/** Enough for a few attacks. A line that needs a reshuffle proves nothing. */
const STOCK = 20;

const RIVAL_SIZES = [1, 1, 2];

/** The pack in the order of the pile's top card, the solver's hand, the rival's hand and the stock. */
interface Layout {
  readonly cards: readonly Card[];
  readonly sizes: readonly [solver: number, rival: number];
}

function startOf({ cards, sizes: [own, theirs] }: Layout): Puzzle["start"] {
  const part = (from: number, count: number): string => formatCards(cards.slice(from, from + count));
  return { discard: part(0, 1), hands: [part(1, own), part(1 + own, theirs)], stock: part(1 + own + theirs, STOCK) };
}

function searchFor({ stock }: Puzzle["start"]): WinSearch {
  return new WinSearch(parseCards(stock).slice(OPEN_STOCK));
}

interface Appraisal {
  /** The length of the solver's forced win. */
  readonly moves: number;
  /** The first moves that are not proved to lose. A puzzle has one. */
  readonly open: readonly TurnMove[];
  /** Whether some card could be played wrongly. */
  readonly tempts: boolean;
}

/** Null if the solver has no forced win. */
function appraise(round: Round, search: WinSearch): Appraisal | null {
  const cardsOf = (seat: number): number => round.hand(seat).length;
  const moves = search.movesToWin(round, SOLVER, cardsOf(SOLVER), PROOF_BUDGET);
  if (moves === null) return null;
  const open: TurnMove[] = [];
  let tempts = false;
  for (const move of round.legal) {
    if (search.movesToWin(round.play(move), RIVAL, cardsOf(RIVAL) + 1, PROOF_BUDGET) === null) open.push(move);
    else tempts ||= move.type === "play";
  }
  // A set can be laid in several orders.
  const distinct = open.length > 1 && open.some((move) => move.type === "play" && move.cards.length > 1);
  return {
    moves,
    open: distinct ? [...new Map(open.map((move) => [outcomeOf(round, move), move])).values()] : open,
    tempts,
  };
}

/** How far a position is from being a puzzle of this grade; 0 if it is one. */
function distance({ moves, open, tempts }: Appraisal, grade: Grade): number {
  const wanted = GRADE_MOVES[grade];
  const length = grade === "hard" ? Math.max(0, wanted - moves) : Math.abs(wanted - moves);
  return length + 2 * (open.length - 1) + Number(!tempts);
}

function freshLayout(pack: readonly Card[], rng: Rng): Layout {
  const order = pack.map((_, index) => index);
  rng.shuffle(order, order.length);
  return {
    cards: order.map((index) => pack[index]!),
    sizes: [1 + rng.below(2), RIVAL_SIZES[rng.below(RIVAL_SIZES.length)]!],
  };
}

/** An open card is changed, or the solver gains a card. Mostly the new card shares a suit or a rank with an open one. */
function changed({ cards, sizes }: Layout, grade: Grade, rng: Rng): Layout {
  const next = [...cards];
  const inHands = 1 + sizes[0] + sizes[1];
  const like = cards[rng.below(inHands)]!;
  const trait = [suitOf, rankOf, rankOf, () => null][rng.below(4)]!;
  const fitting = cards.flatMap((card, index) => (index >= inHands && trait(card) === trait(like) ? index : []));
  const from = fitting[rng.below(fitting.length)] ?? rng.below(cards.length);
  if (from >= inHands && sizes[0] < GRADE_MOVES[grade] + 1 && rng.below(sizes[0] < GRADE_MOVES[grade] ? 2 : 20) === 0) {
    next.splice(1, 0, ...next.splice(from, 1));
    return { cards: next, sizes: [sizes[0] + 1, sizes[1]] };
  }
  const to = rng.below(inHands + 2) % cards.length;
  [next[to], next[from]] = [next[from]!, next[to]!];
  return { cards: next, sizes };
}

/**
 * Hill climbing from small random hands. If the rules give no puzzle of this grade in time, it is the nearest in grade
 * that was found on the way; null if none was.
 */
export function makePuzzle(rules: Rules, grade: Grade, seed: string): Puzzle | null {
  const rng = new Rng(`puzzle ${grade} ${seed}`);
  const pack = cardsInPlay(rules);
  const hasPlainCards = pack.some((card) => !isSpecial(rules, card));
  let best: { puzzle: Puzzle; distance: number } | null = null;
  let climb = { layout: freshLayout(pack, rng), distance: Infinity, idle: 0 };

  for (let spent = 0; spent < (best ? PUZZLE_BUDGET : LAST_BUDGET) && best?.distance !== 0; spent++) {
    if (++climb.idle > PATIENCE) climb = { layout: freshLayout(pack, rng), distance: Infinity, idle: 0 };
    const layout = changed(climb.distance === Infinity ? freshLayout(pack, rng) : climb.layout, grade, rng);
    // A power on top would look as if it were still to act.
    if (hasPlainCards && isSpecial(rules, layout.cards[0]!)) continue;
    const start = startOf(layout);
    const search = searchFor(start);
    const found = appraise(Round.at(rules, start), search);
    spent += search.visited + SETUP_COST;
    if (found === null) continue;
    const away = distance(found, grade);
    if (away <= climb.distance) climb = { layout, distance: away, idle: away < climb.distance ? 0 : climb.idle };
    const own = GRADES.find((one) => distance(found, one) === 0);
    if (own && away < (best?.distance ?? Infinity))
      best = {
        puzzle: { start, grade: own, solution: formatMove(found.open[0]!), moves: found.moves },
        distance: away,
      };
  }
  return best?.puzzle ?? null;
}

/** What follows the solver's move. */
export interface Answer {
  /** `lost`: the rival is now sure to go out first. `unproved`: neither is. */
  readonly verdict: "winning" | "lost" | "unproved";
  /** While winning, the rival's moves until the solver's turn; once lost, both seats' moves to the end. */
  readonly line: readonly string[];
  /** While winning, the solver's next move; null once the round is over. */
  readonly next: string | null;
}

/** The solver may wander before going out, so a longer win counts too. */
const LONGEST_ANSWER = 7;

export function answerPuzzle(rules: Rules, { start }: Puzzle, moves: readonly string[]): Answer {
  const search = searchFor(start);
  let round = moves.reduce((before, move) => before.play(move), Round.at(rules, start));
  const winner = [SOLVER, RIVAL].find((seat) => search.movesToWin(round, seat, LONGEST_ANSWER, PUZZLE_BUDGET) !== null);
  if (winner === undefined) return { verdict: "unproved", line: [], next: null };
  const best = (): TurnMove => search.bestMove(round, winner, search.movesToWin(round, winner, LONGEST_ANSWER) ?? 0);

  const line: string[] = [];
  while (!round.over && (winner === RIVAL || round.turn === RIVAL)) {
    const move = best();
    const exposes = round.play(move).exposed === round.turn;
    line.push(formatMove(move.type === "play" && exposes ? { ...move, call: true } : move));
    round = round.play(line.at(-1)!);
  }
  return { verdict: winner === SOLVER ? "winning" : "lost", line, next: round.over ? null : formatMove(best()) };
}
