// How far an attack can go, and what follows paying it.
import { OPEN, PAID } from "../core/state.ts";
import { UNLIMITED } from "../core/compiled.ts";
import { damageOf } from "../parts/card-parts.ts";
import { ATTACK_CARDS, FLAG, numberOr, oneOf, type Mechanism } from "./mechanism.ts";

export interface AttackOptions {
  readonly attackCap: number;
  readonly fullCircle: boolean;
  readonly afterAttack: "plays-on" | "turn-ends" | "new-turn";
}

export const attacks: Mechanism<AttackOptions> = {
  options: {
    attackCap: {
      values: numberOr([0], 1, 100),
      default: 0,
      doc: "The most that an attack can add up to; 20 is usual",
      section: "attacks",
      group: "common",
      picture: { icon: "bolt", tone: "attack" },
      usual: 20,
      ifChanged: true,
      needs: ATTACK_CARDS,
    },
    fullCircle: {
      values: FLAG,
      default: false,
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
      values: oneOf("plays-on", "turn-ends", "new-turn"),
      default: "plays-on",
      doc: "After taking an attack a seat may still play, or its turn ends, or it has a whole turn: it plays or draws",
      section: "attacks",
      group: "attacks",
      needs: ATTACK_CARDS,
    },
  },
  compile(compiled, rules) {
    compiled.maxDamage = rules.attackCap || UNLIMITED;
    compiled.afterPayment = { "plays-on": PAID, "turn-ends": null, "new-turn": OPEN }[rules.afterAttack];
    if (rules.fullCircle) {
      compiled.attackLimits.push({
        refusal: "must-take",
        allows: (core) => (core.attackStarter === core.turn ? 0 : -1),
      });
    }
  },
};
