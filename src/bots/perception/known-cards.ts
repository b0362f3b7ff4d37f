import { cardId } from "../../engine/cards.ts";
import { has } from "../../engine/core/bits.ts";
import { cardMovements, eventFor, type CardMovement, type RoundEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { Hand } from "./hand.ts";

export function isBetweenHands(movement: CardMovement): movement is CardMovement & Record<"from" | "to", number> {
  return typeof movement.from === "number" && typeof movement.to === "number";
}

/** Changes the sizes of the hands as these movements did, or with -1, back again. */
export function resize(sizes: number[], movements: readonly CardMovement[], sign: 1 | -1): void {
  for (const { from, to, count } of movements) {
    if (typeof from === "number") sizes[from]! -= sign * count;
    if (typeof to === "number") sizes[to]! += sign * count;
  }
}

function forget(hand: Hand, cards: NonNullable<CardMovement["cards"]>): void {
  for (const card of cards) if (has(hand, cardId(card))) hand.remove(cardId(card));
}

/** The cards that each seat is sure another holds, because it gave them or was shown them and they haven't left. */
export class KnownCards {
  /** By observer, then by holder. */
  private readonly hands: Hand[][];
  private readonly sizes: number[];
  private followed = 0;

  /** Before the deal. */
  constructor(players: number) {
    this.sizes = Array.from({ length: players }, () => 0);
    this.hands = this.sizes.map(() => this.sizes.map(() => new Hand()));
  }

  /** What the view's seat knows, and what it knows the others to know. The history need not begin with the deal. */
  static fromView({ sizes, history }: View): KnownCards {
    const known = new KnownCards(sizes.length);
    sizes.forEach((size, seat) => (known.sizes[seat] = size));
    resize(known.sizes, history.flatMap(cardMovements), -1);
    known.catchUp(history);
    return known;
  }

  of(observer: number, holder: number): Hand {
    return this.hands[observer]![holder]!;
  }

  /** Takes on another's knowledge, to follow a new list of events from there. */
  copyFrom(other: KnownCards): void {
    this.hands.forEach((row, observer) => row.forEach((hand, holder) => hand.copyFrom(other.of(observer, holder))));
    other.sizes.forEach((size, seat) => (this.sizes[seat] = size));
    this.followed = 0;
  }

  /** Follows the events that were added to the list since the last call. Returns whether cards changed hands. */
  catchUp(events: readonly RoundEvent[]): boolean {
    let exchanged = false;
    while (this.followed < events.length) {
      const event = events[this.followed++]!;
      const movements = cardMovements(event);
      if (movements.some(isBetweenHands)) {
        this.hands.forEach((row, observer) => this.transfer(row, cardMovements(eventFor(event, observer))));
        exchanged ||= movements.some(({ from, to }) => from !== to);
      } else {
        for (const { from, cards } of movements) {
          if (typeof from === "number") for (const row of this.hands) forget(row[from]!, cards ?? []);
        }
      }
      resize(this.sizes, movements, 1);
    }
    return exchanged;
  }

  /** Movements between hands, as one observer saw them. They happen all at once. */
  private transfer(hands: readonly Hand[], movements: readonly CardMovement[]): void {
    const arrivals = movements.filter(isBetweenHands).map(({ from, to, count, cards }) => {
      const giver = hands[from]!;
      const moved = cards?.map(cardId) ?? (count === this.sizes[from] ? giver.toList() : []);
      // An unseen card may have been any of those known.
      if (cards === null) giver.clear();
      else forget(giver, cards);
      return { to, moved };
    });
    for (const { to, moved } of arrivals) for (const card of moved) hands[to]!.add(card);
  }
}
