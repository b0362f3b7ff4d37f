import { damageOf } from "../parts/card-parts.ts";
import type { AttackOptions } from "../mechanisms/attacks.ts";
import { ATTACK_CARDS, type Descriptions } from "./description.ts";

export const attacks: Descriptions<AttackOptions> = {
  attackCap: {
    doc: "The most that an attack can add up to; 20 is usual",
    section: "attacks",
    group: "common",
    picture: { icon: "bolt", tone: "attack" },
    usual: 20,
    ifChanged: true,
    needs: ATTACK_CARDS,
  },
  fullCircle: {
    doc: "The seat that started an attack can't answer it when it comes back",
    section: "attacks",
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
    section: "attacks",
    group: "attacks",
    needs: ATTACK_CARDS,
  },
};
