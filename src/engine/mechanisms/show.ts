// Cards that lay other hands open for a moment.
import { handOf, seatsAfter } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import type { Mechanism } from "./mechanism.ts";

/** Shows the hands of so many seats, from the next one on. */
function showHands(core: Core, player: number, count: number): void {
  if (core.log === null) return;
  for (const seat of seatsAfter(core, player).slice(0, count))
    core.log.add({ type: "show", seat, cards: handOf(core, seat) });
}

export const show: Mechanism<unknown, "show" | "show-all"> = {
  effects: {
    show: {
      doc: ["the next seat's hand is shown to all, once", "the next seat"],
      icon: "eye",
      sign: "◉",
      rare: true,
      power: () => ({ opens: false, act: (core, seat) => showHands(core, seat, 1) }),
    },
    "show-all": {
      doc: ["every other hand is shown to all, once", "the next seat"],
      icon: "eyes",
      sign: "∞",
      rare: true,
      power: () => ({ opens: false, act: (core, seat) => showHands(core, seat, core.inCount - 1) }),
    },
  },
};
