// How far an attack can go, and what follows paying it.
import { OPEN, PAID } from "../core/state.ts";
import { UNLIMITED } from "../core/tables.ts";
import { FLAG, numberOr, oneOf, type Facts, type Mechanism } from "./mechanism.ts";

export interface AttackOptions {
  readonly attackCap: number;
  readonly fullCircle: boolean;
  readonly afterAttack: "plays-on" | "turn-ends" | "new-turn";
}

const matters = (_: unknown, { attackTops }: Facts): boolean => attackTops.length > 0;

export const attacks: Mechanism<AttackOptions> = {
  options: {
    attackCap: {
      values: numberOr([0], 1, 100),
      default: 0,
      doc: "The most that an attack can add up to; 20 is usual",
      section: "attacks",
      group: "common",
      picture: "bolt",
      usual: 20,
      ifChanged: true,
      matters,
    },
    fullCircle: {
      values: FLAG,
      default: false,
      doc: "The seat that started an attack can't answer it when it comes back",
      section: "attacks",
      group: "common",
      picture: "loop",
      ifChanged: true,
      matters,
    },
    afterAttack: {
      values: oneOf("plays-on", "turn-ends", "new-turn"),
      default: "plays-on",
      doc: "After taking an attack a seat may still play, or its turn ends, or it has a whole turn: it plays or draws",
      section: "attacks",
      group: "turn",
      matters,
    },
  },
  compile(tables, rules) {
    tables.maxDamage = rules.attackCap || UNLIMITED;
    tables.afterPayment = { "plays-on": PAID, "turn-ends": null, "new-turn": OPEN }[rules.afterAttack];
    if (rules.fullCircle) {
      tables.attackLimits.push({ refusal: "must-take", allows: (core) => (core.attackStarter === core.turn ? 0 : -1) });
    }
  },
};
