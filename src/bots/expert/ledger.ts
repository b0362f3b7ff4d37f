import { cardId } from "../../engine/cards.ts";
import type { Core } from "../../engine/core/state.ts";
import { cardMovements, type CardMovement, type RoundEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { resize } from "../perception/known-cards.ts";

/** Where the cards are, which seats are in and which way play goes, event by event. It knows no rule. */
export class Ledger {
  /** The cards that the last reshuffle put in the stock; null if there was none, or they are not known. */
  restocked: number[] | null = null;
  private readonly sizes: number[];
  private stockSize: number;
  private pile: number[];
  private direction: number;
  private readonly gone: Set<number>;

  /** As it stood where the view's history begins, which need not be at the deal. */
  constructor({ sizes, stockSize, discard, top, direction, out, bankrupt, history }: View) {
    this.sizes = [...sizes];
    this.stockSize = stockSize;
    this.direction = direction;
    this.gone = new Set([...out, ...bankrupt]);
    let laid = 0;
    for (const event of history) {
      this.move(cardMovements(event), -1);
      if (event.type === "play") laid += event.cards.length;
      else if (event.type === "reverse") this.direction = -this.direction;
      else if (event.type === "out" || event.type === "bankrupt") this.gone.delete(event.seat);
    }
    this.pile = history[0]?.type === "deal" ? [] : [cardId(discard.at(-1 - laid) ?? top)];
  }

  enter(event: RoundEvent, movements: readonly CardMovement[]): void {
    this.move(movements, 1);
    for (const { to, cards } of movements) {
      if (to !== "discard") continue;
      if (event.type === "bankrupt") this.pile.unshift(...cards!.map(cardId));
      else this.pile.push(...cards!.map(cardId));
    }
    if (event.type === "reverse") this.direction = event.direction;
    else if (event.type === "out" || event.type === "bankrupt") this.gone.add(event.seat);
    else if (event.type === "reshuffle") {
      this.restocked = this.pile.length === event.count + 1 ? this.pile.slice(0, -1) : null;
      this.pile = this.pile.slice(-1);
    }
  }

  /** Puts right what a core can't know of itself, as it draws from a made-up stock and sees no catch. */
  writeTo(core: Core): void {
    const { pile, gone } = this;
    this.sizes.forEach((size, seat) => (core.sizes[seat] = size));
    core.stockTop = core.outCount = core.bankruptCount = 0;
    core.stockEnd = this.stockSize;
    core.direction = this.direction;
    core.inCount = core.players - gone.size;
    core.seatsIn = (1 << core.players) - 1;
    for (const seat of gone) core.seatsIn ^= 1 << seat;
    core.ended = null;
    if (core.discardSize === pile.length && core.laidLast === pile.at(-1)) return;
    const inForce = core.discardSize > 0 && core.laidLast === pile.at(-1) ? core.top : pile.at(-1)!;
    core.emptyPile();
    for (const card of pile) core.lay(card);
    core.top = inForce;
  }

  private move(movements: readonly CardMovement[], sign: 1 | -1): void {
    resize(this.sizes, movements, sign);
    for (const { from, to, count } of movements)
      this.stockSize += sign * count * (Number(to === "stock") - Number(from === "stock"));
  }
}
