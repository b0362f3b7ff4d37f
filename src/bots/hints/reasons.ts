import type { Card, Suit } from "../../engine/cards.ts";

export const REASON_CODES = [
  "goes-out",
  "runs-out",
  "better-finish",
  "exact-total",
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
  "gets-on",
  "cannot-pass-skip",
  "passes-skip",
  "skips",
  "swaps-hand",
  "forces-draw",
  "sees-hand",
  "known-stuck",
  "sheds-points",
  "gives-bad-last",
  "gives-lone-card",
  "gives-plain-card",
  "only-card",
] as const;

interface Particulars {
  /** The play empties the hand. */
  "goes-out": object;
  /** Extra turns let all `count` cards in hand be played in one go. */
  "runs-out": { count: number };
  /** Both moves go out, but doing so on `card` scores better. */
  "better-finish": { card: Card };
  /** It leaves `count` points in hand, which would make the total exactly the target, and so wipe it out. */
  "exact-total": { count: number };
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
  /** The play gets rid of `count` cards at once. */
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
  /** None of the above: it won `count` more rounds in 100 in the search. */
  "best-chance": { count: number };
  /** As `best-chance`, but the other move did better, and would have drawn the round out. */
  "gets-on": object;
  /** The seat is held, and has no card that passes the skip on. */
  "cannot-pass-skip": object;
  /** The seat is held, and `target` will be instead. */
  "passes-skip": { target: number };
  /** `target` will be held. */
  skips: { target: number };
  /** The seat gets another's hand, which is smaller: `count` cards. */
  "swaps-hand": { count: number };
  /** `target` draws, and can't answer. */
  "forces-draw": { target: number };
  /** The hand of `target` is shown. */
  "sees-hand": { target: number };
  /** The seat knows every card of `target`, who is next, and none of them fits. */
  "known-stuck": { target: number };
  /** `card`, played or given, is the dearest in hand, at `count` points. */
  "sheds-points": { card: Card; count: number };
  /** As `sheds-bad-last`, for a card given. */
  "gives-bad-last": { card: Card };
  /** `card` does nothing for the hand, and is the only one of its suit. */
  "gives-lone-card": { card: Card };
  /** `card` does nothing for the hand, and cards that do are kept. */
  "gives-plain-card": { card: Card };
  /** There is no other card to give. */
  "only-card": object;
}

/** Why a move is better than another: a fact about it, for `text/` to put in words. `target` is a seat. Later versions may add codes. */
export type Reason = {
  [Code in (typeof REASON_CODES)[number]]: { readonly code: Code } & Readonly<Particulars[Code]>;
}[(typeof REASON_CODES)[number]];
