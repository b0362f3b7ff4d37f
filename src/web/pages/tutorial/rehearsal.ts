// Finds a position and its moves for a lesson. The engine plays every move, so a lesson is true under any rules.
import { isSuit, type Card } from "../../../engine/cards.ts";
import type { TurnMove } from "../../../engine/moves.ts";
import { formatCards, formatMove } from "../../../engine/notation.ts";
import { Round } from "../../../engine/round.ts";
import { cardsInPlay, damageOf, isSpecial, type Rules } from "../../../engine/rules/rules.ts";
import { shuffle } from "../../../engine/shuffle.ts";
import type { View } from "../../../engine/view.ts";
import { cardsIn, choicesIn } from "../../../presenter/draft.ts";
import { countLeft, picksFor } from "../../../presenter/picks.ts";
import { arrangeHand } from "../../../presenter/hand.ts";
import { callIsDue, isGiving, mainAction } from "../../../presenter/turn.ts";
import type { TutorialKey } from "../../../text/compiled/tutorial.ts";

export const LEARNER = 0;
const COACH = 1;
const ATTEMPTS = 40;

export type Instruction = Extract<TutorialKey, `do.${string}`>;

/** The learner's move with what the coach says before it, or the coach's move. */
export interface Step {
  readonly move: string;
  readonly say?: Instruction;
  /** A second card that the coach speaks of. */
  readonly other?: Card;
}

export interface Script {
  readonly start: Round;
  readonly steps: readonly Step[];
  readonly end: Round;
}

type Wish = (card: Card) => boolean;

/** The cards don't lead where the lesson needs to go, and others should be tried. */
class Misfit extends Error {}

function need<Value>(value: Value | undefined | false): Value {
  if (value === undefined || value === false) throw new Misfit();
  return value;
}

/** One try at a lesson: take cards, deal them, and play. Any method gives up if the cards or the rules won't have it. */
export class Rehearsal {
  readonly #rules: Rules;
  /** The mildest cards first, so that no power shows up before its lesson. */
  readonly #pool: Card[];
  readonly #steps: Step[] = [];
  #start: Round | undefined;
  #round: Round | undefined;

  private constructor(rules: Rules, attempt: number) {
    const strength = (card: Card): number =>
      Number(isSpecial(rules, card)) + (attempt < ATTEMPTS / 2 ? damageOf(rules, card) : 0);
    this.#rules = rules;
    this.#pool = shuffle(cardsInPlay(rules), "lesson", attempt).sort((a, b) => strength(a) - strength(b));
  }

  /** The first try that `plot` gets through; null if none does. */
  static find(rules: Rules, plot: (rehearsal: Rehearsal) => void): Script | null {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const rehearsal = new Rehearsal(rules, attempt);
      try {
        plot(rehearsal);
        return { start: need(rehearsal.#start), steps: rehearsal.#steps, end: rehearsal.round };
      } catch (error) {
        if (!(error instanceof Misfit)) throw error;
      }
    }
    return null;
  }

  get round(): Round {
    return need(this.#round);
  }

  get #view(): View {
    return this.round.view(this.round.turn, Infinity);
  }

  /** A card that is `wanted`, and `better` too if there is one. */
  take(wanted: Wish = () => true, better: Wish = () => true): Card {
    const card = need(this.#pool.find((one) => wanted(one) && better(one)) ?? this.#pool.find(wanted));
    this.#pool.splice(this.#pool.indexOf(card), 1);
    return card;
  }

  takeSome(count: number, wanted?: Wish): Card[] {
    return Array.from({ length: count }, () => this.take(wanted));
  }

  /** The cards that were not taken are the stock. */
  deal(top: Card, mine: readonly Card[], theirs: readonly Card[], starts: "learner" | "coach" = "learner"): void {
    const hands = [mine, theirs].map(formatCards);
    const turn = starts === "learner" ? LEARNER : COACH;
    this.#round = this.#start = Round.at(this.#rules, { hands, discard: top, stock: formatCards(this.#pool), turn });
  }

  expect(holds: boolean): void {
    need(holds);
  }

  /** The learner lays these cards, or with no instruction the coach does. */
  play(cards: readonly Card[], say?: Instruction, { call = false, other = cards[1] } = {}): void {
    const view = this.#view;
    const plays = view.legal.filter((move) => move.type === "play" && move.cards.join() === cards.join());
    const move = need(bestChoice(view, plays));
    this.#make(move.type === "play" ? { ...move, call } : move, say, other);
  }

  /** The learner plays a card for its power, and is told of any choice that goes with it. */
  showPower(card: Card): void {
    const plays = this.round.legal.filter((move) => cardsIn(move).join() === card);
    const choices = choicesIn(need(bestChoice(this.#view, plays)));
    const isSuitOnly = choices.length === 1 && isSuit(choices[0]);
    this.play([card], plays.length === 1 ? "do.power" : isSuitOnly ? "do.name" : "do.choose");
  }

  /** The learner has nothing to play, and draws. */
  draw(say: Instruction): void {
    this.#make(need(this.round.legal.length === 1 && this.round.legal.find(({ type }) => type === "draw")), say);
  }

  /** Goes through what the last move set off, until someone has an ordinary turn. The coach takes any attack. */
  settle(): void {
    for (let view = this.#view; view.step !== "open" || (view.attack && view.seat === COACH); view = this.#view) {
      const [move, say] = followUp(view);
      this.#make(move, view.seat === LEARNER ? say : undefined);
    }
    need(!this.round.over);
  }

  #make(move: TurnMove, say?: Instruction, other?: Card): void {
    const { round } = this;
    need(round.turn === (say ? LEARNER : COACH) && round.check(move) === null);
    // Where two cards are called too, hardly a lesson could keep clear of it.
    const callsTwo = move.type === "play" && this.#rules.callAtTwo && callIsDue(this.#view, move.cards.length);
    const made = callsTwo ? { ...move, call: true } : move;
    this.#steps.push({ move: formatMove(made), say, other });
    this.#round = round.play(made);
    need(this.#round.exposed === null);
  }
}

/** Of moves that differ only in what they choose, the one that names what the hand has most of. */
function bestChoice({ hand: cards }: View, moves: readonly TurnMove[]): TurnMove | undefined {
  const hand = arrangeHand(cards, "suit");
  const worth = (move: TurnMove): number =>
    choicesIn(move).reduce((sum, chosen) => sum + 1 + countLeft(hand, picksFor(hand, move), chosen), 0);
  return [...moves].sort((a, b) => worth(b) - worth(a))[0];
}

/** The simplest way through a step that a move has led to, and what to tell a learner who is in it. */
function followUp(view: View): [TurnMove, Instruction] {
  const { move, allowed } = mainAction(view);
  const [first] = view.legal;
  if (isGiving(view)) return [need(first), "do.give"];
  if (view.step === "name")
    return [need(bestChoice(view, view.legal)), first?.type === "name" ? "do.nameAlone" : "do.chooseAlone"];
  const play = view.legal.find((legal) => cardsIn(legal).length === 1);
  if (play === undefined || (view.seat === COACH && allowed)) return [move, "do.pass"];
  if (view.drawn === null) return [play, view.step.startsWith("cover") ? "do.cover" : "do.playOn"];
  return [play, allowed ? "do.playDrawn" : "do.mustPlayDrawn"];
}
