// Going out on a special card.
import { isListed, type Card, type RankOrCard } from "../cards.ts";
import { cardsWhere, has } from "../core/bits.ts";
import { lastCard } from "../core/packed-move.ts";
import { isSpecial, numberOr, type Facts, type Mechanism, type Phrase, type Powers } from "./mechanism.ts";

export interface FinishOptions {
  readonly specialFinish: "allowed" | "forbidden" | number;
  readonly specialFinishCards: "special" | readonly RankOrCard[];
}

function counts(rules: FinishOptions & Powers, card: Card): boolean {
  const list = rules.specialFinishCards;
  return list === "special" ? isSpecial(rules, card) : isListed(list, card);
}

function describe(rules: FinishOptions & Powers, facts: Facts): Phrase[] {
  const { specialFinish: finish, specialFinishCards: list } = rules;
  const listed = facts.cards.filter((card) => counts(rules, card));
  if (finish === "allowed" || listed.length === 0) return [{ key: "specialFinish.allowed" }];
  const cards = list === "special" ? { key: "specialCard" } : listed;
  return finish === "forbidden"
    ? [{ key: "specialFinish.forbidden", values: { cards } }]
    : [{ key: "specialFinish.penalty", values: { cards, count: finish } }];
}

export const specialFinish: Mechanism<FinishOptions> = {
  options: {
    specialFinish: {
      values: numberOr(["allowed", "forbidden"], 1, 10),
      default: "allowed",
      doc: "Emptying the hand with one of `specialFinishCards`; a number is a penalty in cards",
      section: "end",
      group: "common",
      picture: ["XR"],
      usual: 2,
      ifChanged: true,
      describe,
    },
    specialFinishCards: {
      values: { type: "list", word: "special", means: isSpecial },
      default: "special",
      doc: "The cards that `specialFinish` is about",
      section: "end",
      group: "common",
      ifChanged: true,
      needs: {
        lacks: "limits-on-the-last-card",
        example: "specialFinish: forbidden",
        met: (rules) => rules.specialFinish !== "allowed",
      },
      describe,
    },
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
