// Cards that answer an attack without adding to it.
import type { Card } from "../cards.ts";
import { clearAttack, reverse } from "../core/actions.ts";
import { cardsWhere, union } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import { cardsWith, effectOf, oneOf, type Mechanism, type Powers } from "./mechanism.ts";

export interface DefenceOptions {
  readonly defence: "any" | "matching";
}

function isDefence(rules: Powers, card: Card): boolean {
  const effect = effectOf(rules, card);
  return effect === "shield" || effect === "mirror";
}

function block(core: Core, seat: number): void {
  if (core.damage === 0) return;
  core.log?.add({ type: "block", seat, damage: core.damage });
  clearAttack(core);
}

function sendBack(core: Core, seat: number): void {
  if (core.damage === 0) return;
  reverse(core);
  core.attackStarter = seat;
  core.log?.add({ type: "mirror", seat, target: core.after(seat), damage: core.damage });
}

export const defence: Mechanism<DefenceOptions, "shield" | "mirror"> = {
  effects: {
    shield: {
      doc: ["a pending attack is gone", "the next seat"],
      icon: "shield",
      sign: "▣",
      defends: true,
      refusals: ["must-answer"],
      power: () => ({ act: block }),
    },
    mirror: {
      doc: [
        "a pending attack stands, the direction flips once, and this seat counts as the attack's starter",
        "the next seat, under attack",
      ],
      icon: "bounce",
      sign: "«",
      defends: true,
      replaces: "shield",
      refusals: ["must-answer"],
      power: () => ({ act: sendBack }),
    },
  },
  options: {
    defence: {
      values: oneOf("any", "matching"),
      default: "any",
      doc: "Whether a shield or mirror must fit in order to answer",
      section: "cards",
      group: "attacks",
      needs: cardsWith("shield", "mirror"),
      refusals: ["no-match"],
    },
  },
  compile(compiled, rules) {
    const defenders = cardsWhere((card) => isDefence(rules, card));
    if (rules.defence === "any") compiled.looseAnswers = union(compiled.looseAnswers, defenders);
  },
  cardNote: (rules, card) => (isDefence(rules, card) ? `power.${rules.defence}Defence` : null),
};
