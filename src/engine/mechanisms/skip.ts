import type { Core } from "../core/state.ts";
import type { Mechanism } from "./mechanism.ts";

function skipSeats(core: Core, seat: number, count: number): number {
  let next = core.after(seat);
  for (let skips = Math.min(count, core.inCount - (core.isIn(seat) ? 1 : 0)); skips > 0; skips--) {
    core.log?.add({ type: "skip", seat: next });
    next = core.after(next);
  }
  return next;
}

export const skip: Mechanism<unknown, "skip"> = {
  effects: {
    skip: {
      doc: ["", "one seat is skipped for each card, but no more than there are other seats in"],
      icon: "no-entry",
      sign: "⊘",
      power: () => ({ next: skipSeats }),
    },
  },
};
