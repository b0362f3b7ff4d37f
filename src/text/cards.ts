import {
  cardsOfRank,
  isJoker,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Card,
  type Joker,
  type Rank,
  type Suit,
} from "../engine/cards.ts";
import { canAnswer, cardsInPlay, damageOf, type Options } from "../engine/rules/rules.ts";
import type { GameText } from "./compiled/game.ts";
import { listIn } from "./grammar.ts";
import type { Language } from "./languages.ts";

export const SUIT_SIGNS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };
const ACES_HIGH: readonly Rank[] = [...RANKS.slice(1), "A", "X"];

export interface CardWords {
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
  /** A choice of cards in the fewest words: "a spade, a 9 or the black joker". It leaves out those that are `gone`. */
  readonly anyOf: (rules: Options, cards: readonly Card[], gone?: readonly Card[]) => string;
}

export function cardWords(t: GameText, language: Language): CardWords {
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

  function anyOf(rules: Options, cards: readonly Card[], gone: readonly Card[] = []): string {
    const isLeft = (one: Card): boolean => !gone.includes(one);
    const hasAll = (group: readonly Card[]): boolean =>
      group.every((one) => cards.includes(one)) && group.filter(isLeft).length > 1;
    const suits = SUITS.filter((suit) => hasAll(cardsInPlay(rules).filter((one) => suitOf(one) === suit)));
    // Aces are high, and among the answers to an attack the defence cards come last.
    const answers = cards.every((one) => canAnswer(rules, one));
    const weight = (one: Card): number =>
      (answers && damageOf(rules, one) === 0 ? ACES_HIGH.length : 0) + ACES_HIGH.indexOf(rankOf(one));
    const others = cards
      .filter((one) => isLeft(one) && !suits.some((suit) => suit === suitOf(one)))
      .sort((a, b) => weight(a) - weight(b))
      .map((one) => (hasAll(cardsOfRank(rankOf(one))) ? t(`any.${rankOf(one)}`) : the(one, card)));
    return listIn(language, "disjunction", [...suits.map((suit) => t(`any.${suit}`)), ...new Set(others)]);
  }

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
    anyOf,
  };
}
