// Options of the table that say how a part or an effect works on every card that has it.
import type { Card } from "../cards.ts";
import { mentions, partsOf } from "../parts/card-parts.ts";
import type { PartRules } from "../parts/part.ts";
import { wildNote, type BarredOptions } from "./barred.ts";
import { FLAG, oneOf, type Mechanism, type Powers } from "./mechanism.ts";

export interface PartOptions extends Omit<PartRules, keyof Powers> {
  readonly defence: "any" | "matching";
}

export const DEFENCES = ["shield", "mirror", "deflect"] as const;

/** Whether `suitCardWild` makes a difference to the card. */
export function isSuitCard(rules: PartRules, card: Card): boolean {
  const count = (suitCardWild: boolean): number => partsOf({ ...rules, suitCardWild }, card).length;
  return mentions(rules, card, "suit") && count(true) > count(false);
}

export const partOptions: Mechanism<PartOptions, BarredOptions> = {
  options: {
    reverseWithTwo: { values: oneOf("again", "passes"), default: "again" },
    skipAnswer: { values: FLAG, default: false },
    suitCardWild: { values: FLAG, default: false },
    defence: { values: oneOf("any", "matching"), default: "any" },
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
