import { cardsOfRank, rankOf, RANKS, suitOf, SUITS, type Card, type Rank } from "../engine/cards.ts";
import { canAnswer, cardsInPlay, damageOf, type Options } from "../engine/rules/rules.ts";
import { cardNames, type CardNames } from "./cards.ts";
import type { GameText } from "./compiled/game.ts";
import { listIn } from "./grammar.ts";
import type { Language } from "./languages.ts";

export interface CardWords extends CardNames {
  /** A choice of cards in the fewest words: "a spade, a 9 or the black joker". It leaves out those that are `gone`. */
  readonly anyOf: (rules: Options, cards: readonly Card[], gone?: readonly Card[]) => string;
}

const ACES_HIGH: readonly Rank[] = [...RANKS.slice(1), "A", "X"];

export function cardWords(t: GameText, language: Language): CardWords {
  const names = cardNames(t, language);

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
      .map((one) => (hasAll(cardsOfRank(rankOf(one))) ? t(`any.${rankOf(one)}`) : names.theCard(one)));
    return listIn(language, "disjunction", [...suits.map((suit) => t(`any.${suit}`)), ...new Set(others)]);
  }

  return { ...names, anyOf };
}
