import { take } from "../core/actions.ts";
import type { Core } from "../core/state.ts";
import type { Mechanism } from "./mechanism.ts";

function act(core: Core, seat: number, count: number): void {
  for (let other = core.after(seat); other !== seat; other = core.after(other)) take(core, other, count, "effect");
}

export const othersDraw: Mechanism<unknown, "others-draw"> = {
  effects: {
    "others-draw": {
      doc: ["every other seat draws one card for each laid, the next seat first", "the next seat"],
      icon: "plus-all",
      sign: "⁂",
      rare: true,
      power: () => ({ act, opens: false }),
    },
  },
};
