import { NONE, suitOn } from "../../engine/core/bits.ts";
import { cardCount, firstCard, isPlay } from "../../engine/core/packed-move.ts";
import { DREW, OPEN, PAID } from "../../engine/core/state.ts";
import { DEFENCE } from "../perception/card-roles.ts";
import type { Sight } from "../perception/sight.ts";

/** The kinds of card that a seat can show it lacks are the four suits, and this: an answer to an attack. */
export const ANSWERS = 4;
const KINDS = 5;

/** What an attentive player remembers: who played nothing on what. It is made from public moves alone. */
export class VoidTracker {
  /** By seat and kind: how many of the seat's cards seem not to be of that kind. */
  private readonly cleared: Int32Array;

  constructor(players: number) {
    this.cleared = new Int32Array(players * KINDS);
  }

  copyFrom({ cleared }: VoidTracker): void {
    for (let i = 0; i < cleared.length; i++) this.cleared[i] = cleared[i]!;
  }

  /** Notes a move that the seat on turn is about to make. */
  see(sight: Sight, move: number): void {
    const { cleared } = this;
    const { size } = sight;
    const at = sight.seat * KINDS;
    if (sight.step !== OPEN && sight.step !== PAID && sight.step !== DREW) return;
    if (!isPlay(move)) {
      const kind = sight.damage > 0 ? ANSWERS : suitOn(sight.top, sight.named);
      if (kind !== NONE) cleared[at + kind] = sight.step === DREW ? cleared[at + kind]! + 1 : size;
      return;
    }
    const card = firstCard(move);
    const suit = suitOn(card, NONE);
    const answers = sight.roles.role[card]! >= DEFENCE;
    for (let kind = 0; kind < KINDS; kind++) {
      const count = cleared[at + kind]!;
      const isOfKind = kind === ANSWERS ? answers : kind === suit;
      const probablyCleared = !isOfKind && count * 2 >= size && sight.step !== DREW;
      cleared[at + kind] = Math.min(probablyCleared ? count - 1 : count, size - cardCount(move));
    }
  }

  forget(seat: number): void {
    this.cleared.fill(0, seat * KINDS, (seat + 1) * KINDS);
  }

  /** How many of the seat's cards might be of this kind. */
  doubtful(sight: Sight, seat: number, kind: number): number {
    return sight.sizeOf(seat) - (kind === NONE ? 0 : this.cleared[seat * KINDS + kind]!);
  }
}
