// Options of the table that say how a part or an effect works on every card that has it.
import type { PartRules } from "../parts/part.ts";
import { FLAG, oneOf, type Mechanism, type Powers } from "./mechanism.ts";

export interface PartOptions extends Omit<PartRules, keyof Powers> {
  readonly defence: "any" | "matching";
}

export const partOptions: Mechanism<PartOptions> = {
  options: {
    reverseWithTwo: { values: oneOf("again", "passes"), default: "again" },
    skipAnswer: { values: FLAG, default: false },
    suitCardWild: { values: FLAG, default: false },
    defence: { values: oneOf("any", "matching"), default: "any" },
  },
  compile(compiled, rules) {
    if (rules.defence === "any") compiled.looseAnswers.push("defends");
  },
};
