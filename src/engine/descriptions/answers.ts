import { damageOf } from "../parts/card-parts.ts";
import type { AnswerOptions } from "../mechanisms/answers.ts";
import { ATTACK_CARDS, type Descriptions } from "./description.ts";

export const answers: Descriptions<AnswerOptions> = {
  counter: {
    doc: "Whether an attack card must fit in order to answer",
    section: "attacks",
    group: "attacks",
    sameLine: true,
    needs: ATTACK_CARDS,
  },
  weakerCounter: {
    doc: "Answering with less damage than the last attack card had",
    section: "attacks",
    group: "common",
    picture: ["AH", "2H"],
    needs: {
      lacks: "attacks-of-different-strength",
      example: "attacks: {2: 2, 9: 3}",
      met: (rules, { cards }) => new Set(cards.map((card) => damageOf(rules, card)).filter(Boolean)).size > 1,
    },
    describe: ({ weakerCounter }, { weakerAreListed }) => [
      { key: `weakerCounter.${weakerCounter === "free" && weakerAreListed ? "listed" : weakerCounter}` },
    ],
  },
  answers: {
    doc: "While that card is on top, only those listed may answer an attack",
    section: "attacks",
    group: "attacks",
    needs: ATTACK_CARDS,
    describe: (_, { answerLimits }) => answerLimits,
  },
};
