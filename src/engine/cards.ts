export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export const JOKERS = ["XB", "XR"] as const;

export type Suit = (typeof SUITS)[number];
export type SuitedRank = (typeof RANKS)[number];
/** The jokers share the rank `X`. */
export type Rank = SuitedRank | "X";
export type Joker = (typeof JOKERS)[number];
export type Card = `${SuitedRank}${Suit}` | Joker;
export type RankOrCard = Rank | Card;
export type Colour = "black" | "red";

/** One pack in pack order. A card's index here is its id in the core. */
export const PACK: readonly Card[] = Object.freeze([
  ...SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`)),
  ...JOKERS,
]);

const IDS: ReadonlyMap<string, number> = new Map(PACK.map((card, id) => [card, id]));

export function isCard(text: unknown): text is Card {
  return typeof text === "string" && IDS.has(text);
}

export function isSuit(text: unknown): text is Suit {
  return SUITS.includes(text as Suit);
}

export function isJoker(card: Card): card is Joker {
  return card === "XB" || card === "XR";
}

/** The card's index in pack order, or -1 for anything that is no card. */
export function cardId(card: Card): number {
  return IDS.get(card) ?? -1;
}

export function cardOf(id: number): Card {
  return PACK[id]!;
}

export function rankOf(card: Card): Rank {
  return card.slice(0, -1) as Rank;
}

export const ALL_RANKS: readonly Rank[] = [...RANKS, "X"];

export function cardsOfRank(rank: Rank): Card[] {
  return rank === "X" ? [...JOKERS] : SUITS.map((suit): Card => `${rank}${suit}`);
}

export function isOneRank(cards: readonly Card[]): boolean {
  return cards.every((card) => rankOf(card) === rankOf(cards[0]!));
}

export function isListed(list: readonly RankOrCard[], card: Card): boolean {
  return list.includes(card) || list.includes(rankOf(card));
}

export function suitOf(card: Card): Suit | null {
  return isJoker(card) ? null : (card.slice(-1) as Suit);
}

export function colourOfSuit(suit: Suit): Colour {
  return suit === "H" || suit === "D" ? "red" : "black";
}

export function colourOf(card: Card): Colour {
  const suit = suitOf(card);
  if (suit !== null) return colourOfSuit(suit);
  return card === "XR" ? "red" : "black";
}

/** A copy in pack order. */
export function sortCards(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => cardId(a) - cardId(b));
}

/** Cards as a list in the rules: by rank where all of a rank are in it. */
export function listOf(cards: readonly Card[]): RankOrCard[] {
  return ALL_RANKS.flatMap((rank): RankOrCard[] => {
    const listed = cardsOfRank(rank).filter((card) => cards.includes(card));
    return listed.length === cardsOfRank(rank).length ? [rank] : listed;
  });
}
