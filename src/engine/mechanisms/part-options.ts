// Options of the table that say how a part or an effect works on every card that has it.
import type { Card } from "../cards.ts";
import { mentions, partsOf } from "../parts/card-parts.ts";
import type { PartRules } from "../parts/part.ts";
import { wildNote, type BarredOptions } from "./barred.ts";
import { FLAG, oneOf, type Mechanism, type Need, type Powers } from "./mechanism.ts";

export interface PartOptions extends Omit<PartRules, keyof Powers> {
  readonly defence: "any" | "matching";
}

export function cardsWith(...names: [string, ...string[]]): Need<Powers> {
  return {
    lacks: `${names[0]}-cards`,
    example: `effects: {9: ${names[0]}}`,
    met: (rules, { cards }) => cards.some((card) => mentions(rules, card, ...names)),
  };
}

const DEFENCES = ["shield", "mirror", "deflect"] as const;

/** Whether `suitCardWild` makes a difference to the card. */
function isSuitCard(rules: PartRules, card: Card): boolean {
  const count = (suitCardWild: boolean): number => partsOf({ ...rules, suitCardWild }, card).length;
  return mentions(rules, card, "suit") && count(true) > count(false);
}

export const partOptions: Mechanism<PartOptions, BarredOptions> = {
  options: {
    reverseWithTwo: {
      values: oneOf("again", "passes"),
      default: "again",
      doc: "With two seats in, who follows an odd number of reverses: the same seat, or the next",
      section: "cards",
      group: "turn",
      needs: cardsWith("reverse"),
    },
    skipAnswer: {
      values: FLAG,
      default: false,
      doc: "A skipped seat may pass the skip on with a `skip` card that fits",
      section: "cards",
      group: "turn",
      needs: cardsWith("skip"),
    },
    suitCardWild: {
      values: FLAG,
      default: false,
      doc: "A `suit` card fits on any card",
      section: "cards",
      group: "turn",
      needs: { ...cardsWith("suit"), met: (rules, { cards }) => cards.some((card) => isSuitCard(rules, card)) },
    },
    defence: {
      values: oneOf("any", "matching"),
      default: "any",
      doc: "Whether a card must fit in order to stop, return or pass on an attack",
      section: "cards",
      group: "attacks",
      needs: cardsWith(...DEFENCES),
    },
  },
  compile(compiled, rules) {
    if (rules.defence === "any") compiled.looseAnswers.push("defends");
  },
  cardNote: (rules, card) =>
    [
      mentions(rules, card, "reverse") && `power.reverseWithTwo.${rules.reverseWithTwo}`,
      rules.skipAnswer && mentions(rules, card, "skip") && "power.skipAnswer",
      rules.suitCardWild && isSuitCard(rules, card) && wildNote(rules, card),
      mentions(rules, card, ...DEFENCES) && `power.${rules.defence}Defence`,
    ].filter((key) => key !== false),
};
