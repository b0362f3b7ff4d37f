// Going out on a special card.
import { isListed, type Card, type RankOrCard } from "../cards.ts";
import { cardsWhere, has } from "../core/bits.ts";
import { lastCard } from "../core/packed-move.ts";
import { isSpecial, numberOr, type Mechanism, type Powers } from "./mechanism.ts";

export interface FinishOptions {
  readonly specialFinish: "allowed" | "forbidden" | number;
  readonly specialFinishCards: "special" | readonly RankOrCard[];
}

export function counts(rules: FinishOptions & Powers, card: Card): boolean {
  const list = rules.specialFinishCards;
  return list === "special" ? isSpecial(rules, card) : isListed(list, card);
}

export const specialFinish: Mechanism<FinishOptions> = {
  options: {
    specialFinish: { values: numberOr(["allowed", "forbidden"], 1, 10), default: "allowed" },
    specialFinishCards: { values: { type: "list", word: "special", means: isSpecial }, default: "special" },
  },
  compile(compiled, rules) {
    const { specialFinish: finish } = rules;
    if (finish === "allowed") return;
    const special = cardsWhere((card) => counts(rules, card));
    if (finish === "forbidden") {
      compiled.cannotFinish = special;
      compiled.limited = true;
    } else {
      compiled.penalties.push({
        reason: "special-finish",
        cards: (move, _left, held) => (held === 0 && has(special, lastCard(move)) ? finish : 0),
      });
    }
  },
};
