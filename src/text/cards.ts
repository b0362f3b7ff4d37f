import { isJoker, rankOf, suitOf, type Card, type Joker, type Rank, type Suit } from "../engine/cards.ts";
import type { FirstText } from "./compiled/first.ts";
import { listIn } from "./grammar.ts";
import type { Language } from "./languages.ts";

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };

export interface CardNames {
  /** "5♥", "red joker" */
  readonly card: (card: Card) => string;
  /** "5♥ 5♠" */
  readonly cards: (cards: readonly Card[]) => string;
  /** "five of hearts" */
  readonly spokenCard: (card: Card) => string;
  readonly spokenCards: (cards: readonly Card[]) => string;
  /** "hearts" */
  readonly suit: (suit: Suit) => string;
  /** "7", "jack", "joker" */
  readonly rank: (rank: Rank) => string;
  /** One card inside a sentence: "the 5♥". */
  readonly theCard: (card: Card) => string;
  /** What was played or drawn, inside a sentence: "5♥ 5♠", or spoken "the five of hearts and the five of spades". */
  readonly theCards: (cards: readonly Card[], spoken?: boolean) => string;
}

export function cardNames(t: FirstText, language: Language): CardNames {
  const naming =
    (suited: (rank: Rank, suit: Suit) => string) =>
    (card: Card): string => {
      const suit = suitOf(card);
      return suit === null ? t(`card.${card as Joker}`) : suited(rankOf(card), suit);
    };
  const card = naming((rank, suit) => rank + SUIT_SIGNS[suit]);
  const spokenCard = naming((rank, suit) => t("card.spoken", { rank: t(`rank.${rank}`), suit: t(`suit.${suit}`) }));
  const the = (one: Card, name: (card: Card) => string): string =>
    isJoker(one) ? t(`the.${one}`) : t("the.card", { card: name(one) });
  const all = (names: readonly string[]): string => listIn(language, "conjunction", names);

  return {
    card,
    cards: (cards) => cards.map(card).join(cards.some(isJoker) ? ", " : " "),
    spokenCard,
    spokenCards: (cards) => all(cards.map(spokenCard)),
    suit: (suit) => t(`suit.${suit}`),
    rank: (rank) => (/\d/.test(rank) || (language === "ko" && rank !== "X") ? rank : t(`rank.${rank}`)),
    theCard: (one) => the(one, card),
    theCards: (cards, spoken = false) =>
      spoken || cards.some(isJoker)
        ? all(cards.map((one) => the(one, spoken ? spokenCard : card)))
        : cards.map(card).join(" "),
  };
}
