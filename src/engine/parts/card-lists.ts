// Lists of cards in a part's settings. Beside ranks and cards they take words, some relative to the part's own card.
import {
  cardId,
  colourOf,
  isJoker,
  isListed,
  PACK,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Card,
  type RankOrCard,
} from "../cards.ts";
import { has } from "../core/bits.ts";
import { isSpecial, type ListSpec } from "../mechanisms/mechanism.ts";
import type { Setting } from "./part.ts";

export const CARD_WORDS = [
  ...SUITS,
  ...(["red", "black", "plain", "wild", "same-suit", "same-colour", "same-rank", "higher", "lower"] as const),
];
export type CardWord = (typeof CARD_WORDS)[number];
export type CardList = readonly (RankOrCard | CardWord)[];

export const LIST: ListSpec = { type: "list", words: CARD_WORDS };
export const LIST_OR_ANY: ListSpec = { ...LIST, word: "any" };

/** The ace is high. */
function heightOf(card: Card): number {
  return isJoker(card) ? NaN : (RANKS.findIndex((rank) => rank === rankOf(card)) + RANKS.length - 1) % RANKS.length;
}

function isMeant(item: CardList[number], card: Card, { compiled, rules, card: own }: Setting): boolean {
  switch (item) {
    case "red":
    case "black":
      return colourOf(card) === item;
    case "plain":
      return !isSpecial(rules, card);
    case "wild":
      return isJoker(card) || has(compiled.rolesIn(0).wild, cardId(card));
    case "same-suit":
      return suitOf(card) === suitOf(own);
    case "same-colour":
      return colourOf(card) === colourOf(own);
    case "same-rank":
      return rankOf(card) === rankOf(own);
    case "higher":
      return heightOf(card) > heightOf(own);
    case "lower":
      return heightOf(card) < heightOf(own);
    default:
      return suitOf(card) === item || isListed([item as RankOrCard], card);
  }
}

/** The cards that any item of the list means, whether or not they are in play. */
export function cardsMeant(list: CardList | "any", setting: Setting): Card[] {
  return PACK.filter((card) => list === "any" || list.some((item) => isMeant(item, card, setting)));
}

export function cardsInPlayMeant(list: CardList | "any", setting: Setting): Card[] {
  return cardsMeant(list, setting).filter((card) => has(setting.compiled.pack, cardId(card)));
}
