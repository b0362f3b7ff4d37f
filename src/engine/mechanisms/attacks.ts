// How far an attack can go, and what follows paying it.
import { PAID } from "../core/state.ts";
import { UNLIMITED } from "../core/tables.ts";
import { FLAG, numberOr, oneOf, type Facts, type Mechanism } from "./mechanism.ts";

export interface AttackOptions {
  readonly attackCap: number;
  readonly fullCircle: boolean;
  readonly afterAttack: "plays-on" | "turn-ends";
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
      sheet: "if-changed",
      matters,
    },
    fullCircle: {
      values: FLAG,
      default: false,
      doc: "The seat that started an attack can't answer it when it comes back",
      section: "attacks",
      group: "common",
      picture: "loop",
      sheet: "if-changed",
      matters,
    },
    afterAttack: {
      values: oneOf("plays-on", "turn-ends"),
      default: "plays-on",
      doc: "Whether a seat may still play after taking an attack",
      section: "attacks",
      group: "turn",
      matters,
    },
  },
  compile(tables, rules) {
    tables.maxDamage = rules.attackCap || UNLIMITED;
    tables.afterPayment = rules.afterAttack === "plays-on" ? PAID : null;
    if (rules.fullCircle) {
      tables.attackLimits.push({ refusal: "must-take", allows: (core) => (core.attackStarter === core.turn ? 0 : -1) });
    }
  },
};
