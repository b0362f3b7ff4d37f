// How far an attack can go, and what follows paying it.
import { OPEN, PAID } from "../core/state.ts";
import { UNLIMITED } from "../core/compiled.ts";
import { FLAG, numberOr, oneOf, type Mechanism } from "./mechanism.ts";

export interface AttackOptions {
  readonly attackCap: number;
  readonly fullCircle: boolean;
  readonly afterAttack: "plays-on" | "turn-ends" | "new-turn";
}

export const attacks: Mechanism<AttackOptions> = {
  options: {
    attackCap: { values: numberOr([0], 1, 100), default: 0 },
    fullCircle: { values: FLAG, default: false },
    afterAttack: { values: oneOf("plays-on", "turn-ends", "new-turn"), default: "plays-on" },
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
