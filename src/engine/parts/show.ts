import { handOf } from "../core/actions.ts";
import type { PartSpec } from "./part.ts";
import { ANYONE, seatsOf, type Who } from "./who.ts";

export const show: PartSpec<{ who: Who }> = {
  settings: { who: ANYONE },
  icon: "eye",
  sign: "◉",
  idleAtOpening: true,
  compile({ who }, build) {
    const seats = seatsOf(who, build);
    build.act((core, player) => {
      if (core.log === null) return;
      for (const seat of seats(core, player)) core.log.add({ type: "show", seat, cards: handOf(core, seat) });
    });
  },
};
