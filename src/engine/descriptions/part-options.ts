import { mentions } from "../parts/card-parts.ts";
import type { BarredOptions } from "../mechanisms/barred.ts";
import type { Powers } from "../mechanisms/mechanism.ts";
import { type PartOptions, DEFENCES, isSuitCard } from "../mechanisms/part-options.ts";
import type { Descriptions, Need } from "./description.ts";

export function cardsWith(...names: [string, ...string[]]): Need<Powers> {
  return {
    lacks: `${names[0]}-cards`,
    example: `effects: {9: ${names[0]}}`,
    met: (rules, { cards }) => cards.some((card) => mentions(rules, card, ...names)),
  };
}

export const partOptions: Descriptions<PartOptions, BarredOptions> = {
  reverseWithTwo: {
    doc: "With two seats in, who follows an odd number of reverses: the same seat, or the next",
    section: "cards",
    group: "turn",
    needs: cardsWith("reverse"),
  },
  skipAnswer: {
    doc: "A skipped seat may pass the skip on with a `skip` card that fits",
    section: "cards",
    group: "turn",
    needs: cardsWith("skip"),
  },
  suitCardWild: {
    doc: "A `suit` card fits on any card",
    section: "cards",
    group: "turn",
    needs: { ...cardsWith("suit"), met: (rules, { cards }) => cards.some((card) => isSuitCard(rules, card)) },
  },
  defence: {
    doc: "Whether a card must fit in order to stop, return or pass on an attack",
    section: "cards",
    group: "attacks",
    needs: cardsWith(...DEFENCES),
  },
};
