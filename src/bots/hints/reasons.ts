import type { Card, Suit } from "../../engine/cards.ts";

export const REASON_CODES = [
  "goes-out",
  "runs-out",
  "nothing-fits",
  "cannot-answer",
  "passes-attack",
  "blocks-attack",
  "saves-card",
  "attacks-threat",
  "attacks",
  "plays-again",
  "avoids-threat",
  "sheds-set",
  "sheds-bad-last",
  "lacks-suit",
  "long-suit",
  "keeps-card",
  "only-play",
  "best-chance",
] as const;

interface Particulars {
  /** The play empties the hand. */
  "goes-out": object;
  /** Extra turns let all `count` cards in hand be played in one go. */
  "runs-out": { count: number };
  /** Drawing or passing is the only move. */
  "nothing-fits": object;
  /** No card answers the attack. */
  "cannot-answer": { damage: number };
  /** A counter or a mirror: `target` now faces `damage`. */
  "passes-attack": { target: number; damage: number };
  /** A shield spares the seat `damage` cards. */
  "blocks-attack": { damage: number };
  /** It draws, takes the attack or passes, though it could play `card`. */
  "saves-card": { card: Card };
  /** It attacks `target`, who holds only `count` cards. */
  "attacks-threat": { target: number; count: number };
  /** `target` must answer or draw `damage`. */
  attacks: { target: number; damage: number };
  /** The seat moves again, and `card` can follow. */
  "plays-again": { card: Card };
  /** A skip or a reverse keeps the turn from `target`, who holds only `count` cards. */
  "avoids-threat": { target: number; count: number };
  /** A set gets rid of `count` cards at once. */
  "sheds-set": { count: number };
  /** `card` may not end the hand, or would cost a penalty, so it goes now. */
  "sheds-bad-last": { card: Card };
  /** `target`, who is next, lately played nothing on `suit`. */
  "lacks-suit": { target: number; suit: Suit };
  /** It leaves `suit` in force, the longest in hand, with `count` cards. */
  "long-suit": { suit: Suit; count: number };
  /** It keeps `card`, an attack, defence or suit card that could be played now. */
  "keeps-card": { card: Card };
  /** No other card can be played. */
  "only-play": object;
  /** None of the above: it just did best in the search. */
  "best-chance": object;
}

/** Why a move is good: a fact about the position, for `text/` to put in words. `target` is a seat. */
export type Reason = {
  [Code in (typeof REASON_CODES)[number]]: { readonly code: Code } & Readonly<Particulars[Code]>;
}[(typeof REASON_CODES)[number]];
