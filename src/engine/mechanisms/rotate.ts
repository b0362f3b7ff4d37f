import { handOf, seatsAfter } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import type { Core } from "../core/state.ts";
import type { Mechanism } from "./mechanism.ts";

function rotateHands(core: Core, player: number): number {
  const next = core.after(player);
  core.log?.add({
    type: "exchange",
    of: "hands",
    transfers: seatsAfter(core, player).map((seat) => ({
      seat,
      target: core.after(seat),
      count: core.sizes[seat]!,
      cards: handOf(core, seat),
    })),
  });
  for (let seat = core.after(next); seat !== next; seat = core.after(seat)) core.swapHands(next, seat);
  core.exposed = NONE;
  return next;
}

export const rotate: Mechanism<unknown, "rotate"> = {
  effects: {
    rotate: {
      doc: ["everyone gives their whole hand to the next seat, once, and then nobody is exposed", "the next seat"],
      icon: "hands-round",
      sign: "⟳",
      rare: true,
      power: () => ({ opens: false, next: rotateHands }),
    },
  },
};
