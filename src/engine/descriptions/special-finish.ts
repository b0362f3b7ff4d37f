import type { Phrase, Powers } from "../mechanisms/mechanism.ts";
import { type FinishOptions, counts } from "../mechanisms/special-finish.ts";
import type { Descriptions, Facts } from "./description.ts";

function describe(rules: FinishOptions & Powers, facts: Facts): Phrase[] {
  const { specialFinish: finish, specialFinishCards: list } = rules;
  const listed = facts.cards.filter((card) => counts(rules, card));
  if (finish === "allowed" || listed.length === 0) return [{ key: "specialFinish.allowed" }];
  const cards = list === "special" ? { key: "specialCard" } : listed;
  return finish === "forbidden"
    ? [{ key: "specialFinish.forbidden", values: { cards } }]
    : [{ key: "specialFinish.penalty", values: { cards, count: finish } }];
}

export const specialFinish: Descriptions<FinishOptions> = {
  specialFinish: {
    doc: "Emptying the hand with one of `specialFinishCards`; a number is a penalty in cards",
    section: "end",
    group: "common",
    picture: ["XR"],
    usual: 2,
    ifChanged: true,
    describe,
  },
  specialFinishCards: {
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
};
