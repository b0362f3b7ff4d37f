// An attack whose victim names the suit, and the step in which a suit is named without a card.
import { goOn } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import type { TurnStep } from "../core/compiled.ts";
import type { Mechanism } from "./mechanism.ts";

function name(core: Core, suit: number): void {
  const isVictim = core.damage === 0 && core.compiled.powers[core.top]!.afterPayment === NAMING;
  core.named = suit;
  goOn(core, isVictim ? core.compiled.afterPayment : null);
}

export const NAMING: TurnStep<Core> = { name: "name", limit: null, choice: { of: "suit", resolve: name } };

export const victimSuit: Mechanism<unknown, "victim-suit", unknown, "name"> = {
  steps: { name: NAMING },
  effects: {
    "victim-suit": {
      doc: ["a seat that pays an attack with this card on top then names the suit", "the next seat, under attack"],
      icon: "pips-returned",
      sign: "✲",
      rare: true,
      damage: "required",
      power: () => ({ afterPayment: NAMING }),
    },
  },
};
