import { damageOf } from "../parts/card-parts.ts";
import { ATTACK_CARDS, section } from "./description.ts";

export const ATTACKS = section("attacks", {
  counter: {
    doc: "Whether an attack card must fit in order to answer",
    sameLine: true,
    needs: ATTACK_CARDS,
  },
  weakerCounter: {
    doc: "Answering with less damage than the last attack card had",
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
    needs: ATTACK_CARDS,
    describe: (_, { answerLimits }) => answerLimits,
  },
  attackCap: {
    doc: "The most that an attack can add up to; 20 is usual",
    group: "common",
    picture: { icon: "bolt", tone: "attack" },
    usual: 20,
    ifChanged: true,
    needs: ATTACK_CARDS,
  },
  fullCircle: {
    doc: "The seat that started an attack can't answer it when it comes back",
    group: "common",
    picture: { icon: "loop", tone: "effect" },
    ifChanged: true,
    needs: ATTACK_CARDS,
    describe: (rules, { attackTops, answerCards }) => [
      { key: `fullCircle.${rules.fullCircle}` },
      ...(rules.fullCircle && attackTops.some((card) => answerCards.includes(card) && damageOf(rules, card) === 0)
        ? [{ key: "fullCircle.sentBack" }]
        : []),
    ],
  },
  afterAttack: {
    doc: "After taking an attack a seat may still play, or its turn ends, or it has a whole turn: it plays or draws",
    needs: ATTACK_CARDS,
  },
});
