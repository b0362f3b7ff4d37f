import { keepTurn, reverse as turnRound } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import { cardsWith, effectOf, oneOf, type Mechanism } from "./mechanism.ts";

export interface ReverseOptions {
  readonly reverseWithTwo: "again" | "passes";
}

function act(core: Core, _seat: number, count: number): void {
  if (count % 2 === 1) turnRound(core);
}

function next(core: Core, seat: number, count: number): number {
  return count % 2 === 1 && core.inCount === 2 ? keepTurn(core, seat) : core.after(seat);
}

export const reverse: Mechanism<ReverseOptions, "reverse"> = {
  effects: {
    reverse: {
      doc: [
        "an odd number flips the direction",
        "the next seat; after a flip with just two seats in, as `reverseWithTwo` says",
      ],
      icon: "two-way",
      sign: "⇄",
      power: (rules) => ({ act, next: rules.reverseWithTwo === "again" ? next : null }),
    },
  },
  options: {
    reverseWithTwo: {
      values: oneOf("again", "passes"),
      default: "again",
      doc: "With two seats in, who follows an odd number of reverses: the same seat, or the next",
      section: "cards",
      group: "turn",
      needs: cardsWith("reverse"),
    },
  },
  cardNote: (rules, card) =>
    effectOf(rules, card) === "reverse" ? `power.reverseWithTwo.${rules.reverseWithTwo}` : null,
};
