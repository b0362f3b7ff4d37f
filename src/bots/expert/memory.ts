import { cardsWhere, EVERY_CARD, NONE, suitOn } from "../../engine/core/bits.ts";
import { cardCount, firstCard, isPlay } from "../../engine/core/packed-move.ts";
import { DREW, type Core } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { EventLog } from "../../engine/events.ts";
import { DEFENCE } from "../perception/card-roles.ts";
import { KnownCards } from "../perception/known-cards.ts";
import type { Sight } from "../perception/sight.ts";

/** The kinds of card that a seat can show it lacks are the four suits, and this: an answer to an attack. */
export const ANSWERS = 4;
const KINDS = 5;

/** What attentive players remember: who played nothing on what, and the cards that they gave or were shown. */
export class Memory {
  readonly known: KnownCards;
  /** The cards that may have been in the stock since the last reshuffle. Any other that is hidden must be in a hand. */
  restockedLow = -1;
  restockedHigh = -1;
  /** By seat and kind: how many of the seat's cards seem not to be of that kind. It comes from public moves alone. */
  private readonly cleared: Int32Array;

  constructor(players: number, known = new KnownCards(players)) {
    this.known = known;
    this.cleared = new Int32Array(players * KINDS);
  }

  /** Becomes another memory, to follow this core from here on. Known cards need its events, which are dear to make. */
  resume(other: Memory, core: Core, followsCards: boolean): void {
    this.cleared.set(other.cleared);
    this.restockedLow = other.restockedLow;
    this.restockedHigh = other.restockedHigh;
    if (followsCards) this.known.copyFrom(other.known);
    core.log = followsCards ? new EventLog() : null;
  }

  /** Makes the move for the seat on turn, and remembers it. */
  play(core: Core, sight: Sight, move: number): void {
    this.note(sight, move);
    const { shuffles, piledLow, piledHigh } = core;
    step(core, move);
    if (core.shuffles > shuffles) {
      this.restockedLow = piledLow;
      this.restockedHigh = piledHigh;
    }
    if (core.log !== null && this.known.catchUp(core.log.events)) this.forgetVoids();
  }

  /** Notes a move that the seat on turn is about to make. */
  note(sight: Sight, move: number): void {
    const { cleared } = this;
    const { size, step } = sight;
    const at = sight.seat * KINDS;
    if (step.choice !== null) return;
    if (!isPlay(move)) {
      const kind = sight.damage > 0 ? ANSWERS : sight.suit;
      if (kind === NONE) return;
      if (step.limit === null) cleared[at + kind] = size;
      else if (step === DREW) cleared[at + kind]!++;
      return;
    }
    const card = firstCard(move);
    const suit = suitOn(card, NONE);
    const answers = sight.roles.role[card]! >= DEFENCE;
    for (let kind = 0; kind < KINDS; kind++) {
      const count = cleared[at + kind]!;
      const isOfKind = kind === ANSWERS ? answers : kind === suit;
      const probablyCleared = !isOfKind && count * 2 >= size && step !== DREW;
      cleared[at + kind] = Math.min(probablyCleared ? count - 1 : count, size - cardCount(move));
    }
  }

  noteRestocked(cards: readonly number[] | null): void {
    const { low, high } = cards === null ? EVERY_CARD : cardsWhere((_, card) => cards.includes(card));
    this.restockedLow = low;
    this.restockedHigh = high;
  }

  /** Once cards have changed hands, earlier moves say little of them. */
  forgetVoids(): void {
    this.cleared.fill(0);
  }

  /** How many of the seat's cards seem not to be of this kind. */
  lacking(seat: number, kind: number): number {
    return kind === NONE ? 0 : this.cleared[seat * KINDS + kind]!;
  }
}
