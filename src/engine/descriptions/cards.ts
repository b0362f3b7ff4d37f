import { DEFENCES, isSuitCard } from "../mechanisms/part-options.ts";
import { mentions } from "../parts/card-parts.ts";
import { section, type Need } from "./description.ts";

export function cardsWith(...names: [string, ...string[]]): Need {
  return {
    lacks: `${names[0]}-cards`,
    example: `effects: {9: ${names[0]}}`,
    met: (rules, { cards }) => cards.some((card) => mentions(rules, card, ...names)),
  };
}

export const CARDS = section("cards", {
  attacks: {
    doc: "The card's _damage_: how many cards it makes the next seat draw. 0 is no attack",
    usual: 2,
  },
  effects: {
    doc: "See [what cards do](#what-cards-do)",
  },
  reverseWithTwo: {
    doc: "With two seats in, who follows an odd number of reverses: the same seat, or the next",
    group: "turn",
    needs: cardsWith("reverse"),
  },
  skipAnswer: {
    doc: "A skipped seat may pass the skip on with a `skip` card that fits",
    group: "turn",
    needs: cardsWith("skip"),
  },
  suitCardWild: {
    doc: "A `suit` card fits on any card",
    group: "turn",
    needs: { ...cardsWith("suit"), met: (rules, { cards }) => cards.some((card) => isSuitCard(rules, card)) },
  },
  defence: {
    doc: "Whether a card must fit in order to stop, return or pass on an attack",
    group: "attacks",
    needs: cardsWith(...DEFENCES),
  },
});
