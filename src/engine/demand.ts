import type { Card, Rank, RankOrCard, Suit } from "./cards.ts";

export const DEMAND_KINDS = ["suit", "rank", "card", "cards"] as const;
export const DURATIONS = ["until-played", "next-seat", "circuit", "cover"] as const;

/** What is asked of the next card. */
export interface DemandTerms {
  /** What was named; `cards` is a demand that the rules fix. */
  readonly kind: (typeof DEMAND_KINDS)[number];
  readonly named: Suit | Rank | Card | null;
  /** The cards that meet it, and others that may be played all the same. A suit only replaces the top card's, and lists none. */
  readonly cards: readonly RankOrCard[];
  readonly also: readonly RankOrCard[];
  /** Whether the cards that go on anything may be played. */
  readonly wild: boolean;
  /** Whether a card that meets it must also fit as usual. */
  readonly fit: boolean;
  readonly lasts: (typeof DURATIONS)[number];
}

export interface Demand extends DemandTerms {
  /** The seat with whose turn it ends; null if it ends with the next play. */
  readonly seat: number | null;
}

export function suitDemand(named: Suit, lasts: DemandTerms["lasts"] = "until-played"): DemandTerms {
  return { kind: "suit", named, cards: [], also: [], wild: true, fit: true, lasts };
}
