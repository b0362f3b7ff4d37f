import { NONE } from "../core/bits.ts";
import { arriveAt, keepTurn, onward } from "../core/turns.ts";
import type { PartSpec } from "./part.ts";
import { firstOf, seatOf, type One } from "./who.ts";

export const turn: PartSpec<{ who: One }> = {
  settings: { who: firstOf("player", "previous", "chosen", "next") },
  icon: "jump",
  sign: "↷",
  claims: () => ["turn"],
  compile({ who }, build) {
    if (who === "player" || who === "next") {
      build.power.next = who === "player" ? keepTurn : onward;
      return;
    }
    const targetOf = seatOf(who, build);
    build.power.next = (core, seat) => {
      const target = targetOf(core, seat);
      if (!core.isIn(target)) return onward(core, seat);
      core.resume = NONE;
      core.log?.add({ type: "jump", seat, target });
      return arriveAt(core, target);
    };
  },
};
