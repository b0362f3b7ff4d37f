import { cardOf, SUITS, type Card } from "../cards.ts";
import type { DrawReason, RoundEvent } from "../events.ts";
import { cardsOfMove, handOf, placesOf } from "./convert.ts";
import type { Core, Observer } from "./state.ts";

/** Turns what a core reports into public events. */
export class Recorder implements Observer {
  events: RoundEvent[] = [];
  private taken: Card[] | null = null;

  private add(event: RoundEvent): void {
    // Most moves cause one event, and a first `push` would make room for seventeen.
    if (this.events.length === 0) this.events = [event];
    else this.events.push(event);
  }

  dealt(core: Core): void {
    const hands = core.sizes.map((_, seat) => handOf(core, seat));
    this.add({ type: "deal", starter: core.turn, handSize: core.sizes[0]!, top: cardOf(core.top), hands });
  }

  played(seat: number, move: number, named: number): void {
    this.add({ type: "play", seat, cards: cardsOfMove(move), suit: named < 0 ? null : SUITS[named]! });
  }

  attacked(seat: number, added: number, damage: number, target: number): void {
    this.add({ type: "attack", seat, target, added, damage });
  }

  blocked(seat: number, damage: number): void {
    this.add({ type: "block", seat, damage });
  }

  mirrored(seat: number, damage: number, target: number): void {
    this.add({ type: "mirror", seat, target, damage });
  }

  reversed(direction: number): void {
    this.add({ type: "reverse", direction: direction as 1 | -1 });
  }

  skipped(seat: number): void {
    this.add({ type: "skip", seat });
  }

  playsAgain(seat: number): void {
    this.add({ type: "again", seat });
  }

  reshuffled(count: number): void {
    this.add({ type: "reshuffle", count });
  }

  took(card: number): void {
    if (this.taken === null) this.taken = [cardOf(card)];
    else this.taken.push(cardOf(card));
  }

  drew(seat: number, reason: DrawReason): void {
    const cards = this.taken ?? [];
    this.taken = null;
    this.add({ type: "draw", seat, reason, count: cards.length, cards });
  }

  passed(seat: number): void {
    this.add({ type: "pass", seat });
  }

  called(seat: number): void {
    this.add({ type: "call", seat });
  }

  caught(seat: number, target: number): void {
    this.add({ type: "catch", seat, target });
  }

  wentOut(seat: number): void {
    this.add({ type: "out", seat });
  }

  wentBankrupt(seat: number, core: Core): void {
    this.add({ type: "bankrupt", seat, cards: handOf(core, seat) });
  }

  ended(core: Core): void {
    this.add({ type: "end", reason: core.ended!, places: placesOf(core) });
  }
}
