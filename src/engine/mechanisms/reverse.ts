import { keepTurn, reverse as turnRound } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import type { Mechanism } from "./mechanism.ts";

function act(core: Core, _seat: number, count: number): void {
  if (count % 2 === 1) turnRound(core);
}

function next(core: Core, seat: number, count: number): number {
  return count % 2 === 1 && core.inCount === 2 ? keepTurn(core, seat) : core.after(seat);
}

export const reverse: Mechanism<unknown, "reverse"> = {
  effects: {
    reverse: {
      doc: ["an odd number flips the direction", "the next seat; after a flip with just two seats in, the same one"],
      icon: "two-way",
      sign: "⇄",
      power: () => ({ act, next }),
    },
  },
};
