// What a joker goes on, and what goes on a joker.
import { colourOf, colourOfSuit, isJoker, JOKERS, SUITS, type Card } from "../cards.ts";
import { cardsWhere, FIRST_JOKER, NO_CARDS, NONE, suitOn } from "../core/bits.ts";
import { suitNamed, type Pile } from "../core/compiled.ts";
import { oneOf, type Mechanism } from "./mechanism.ts";

export interface JokerOptions {
  readonly jokerColour: "none" | "coloured" | "both";
}

const BOTH_JOKERS = cardsWhere(isJoker);

/** Whether this joker keeps to its colour. */
export function isBound({ jokerColour }: JokerOptions, joker: Card): boolean {
  return jokerColour === "both" || (jokerColour === "coloured" && joker === "XR");
}

export const jokers: Mechanism<JokerOptions> = {
  options: {
    jokerColour: { values: oneOf("none", "coloured", "both"), default: "coloured" },
  },
  compile(compiled, rules) {
    const goesWith = (joker: Card, colour: string): boolean => !isBound(rules, joker) || colourOf(joker) === colour;
    const onSuit = SUITS.map((suit) => cardsWhere((card) => isJoker(card) && goesWith(card, colourOfSuit(suit))));
    const onJoker = JOKERS.map((joker) => cardsWhere((card) => goesWith(joker, colourOf(card))));
    const suitOf = ({ top, demand }: Pile): number => suitOn(top, suitNamed(compiled, demand));
    compiled.wildRules.push((pile) => onSuit[suitOf(pile)] ?? BOTH_JOKERS);
    compiled.fitRules.push((pile) => (suitOf(pile) === NONE ? onJoker[pile.top - FIRST_JOKER]! : NO_CARDS));
  },
};
