import { colourOf, isJoker, isListed, type Card } from "../cards.ts";
import { isBound } from "../mechanisms/jokers.ts";
import type { Options } from "../mechanisms/registry.ts";
import { mentions, partsOf } from "../parts/card-parts.ts";
import { section, type Need } from "./description.ts";

export const DEFENCES = ["shield", "mirror", "deflect"] as const;

/** Whether `suitCardWild` makes a difference to the card. */
function isSuitCard(rules: Options, card: Card): boolean {
  const count = (suitCardWild: boolean): number => partsOf({ ...rules, suitCardWild }, card).length;
  return mentions(rules, card, "suit") && count(true) > count(false);
}

/** The keys of the sentences that the table's options add to what this card does. */
export function cardNotes(rules: Options, card: Card): string[] {
  const wild = Object.values(rules.barred).some((list) => isListed(list, card)) ? "power.needNotMatch" : "power.wild";
  return [
    isJoker(card) && (isBound(rules, card) ? `power.${colourOf(card)}` : wild),
    mentions(rules, card, "reverse") && `power.reverseWithTwo.${rules.reverseWithTwo}`,
    rules.skipAnswer && mentions(rules, card, "skip") && "power.skipAnswer",
    rules.suitCardWild && isSuitCard(rules, card) && wild,
    mentions(rules, card, ...DEFENCES) && `power.${rules.defence}Defence`,
  ].filter((key) => key !== false);
}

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
