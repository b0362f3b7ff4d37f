import { take } from "../core/actions.ts";
import { MAX_DAMAGE } from "../core/compiled.ts";
import { addWait } from "../core/turns.ts";
import { FLAG, numberOr } from "../mechanisms/mechanism.ts";
import type { PartSpec } from "./part.ts";
import { ANYONE, seatsOf, type Who } from "./who.ts";

export const draw: PartSpec<{ cards: number; who: Who; skip: boolean }> = {
  settings: {
    cards: { values: numberOr([], 1, MAX_DAMAGE), default: 1 },
    who: ANYONE,
    skip: { values: FLAG, default: false },
  },
  icon: "plus-all",
  sign: "↓",
  compile({ cards, who, skip }, build) {
    const seats = seatsOf(who, build);
    if (who === "player") build.power.costs += cards;
    build.act((core, player, count) => {
      for (const seat of seats(core, player)) {
        take(core, seat, cards * count, "effect");
        if (skip) addWait(core, seat, 1);
      }
    });
  },
};
