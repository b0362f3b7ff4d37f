import type { Core } from "../core/state.ts";
import { addWait } from "../core/turns.ts";
import { FLAG, numberOr } from "../mechanisms/mechanism.ts";
import type { PartSpec } from "./part.ts";
import { aimAt, ANYONE, firstOf, seatsOf, type One, type Who } from "./who.ts";

export interface WaitSettings {
  turns: number;
  who: Who;
  passOn: "never" | "same" | "adding";
  spread: boolean;
  once: boolean;
}

/** So many seats from the next one on miss a turn each, but never the player. */
function spreadOver(core: Core, player: number, seats: number): void {
  for (let seat = core.after(player), left = seats; left > 0 && seat !== player; seat = core.after(seat), left--) {
    addWait(core, seat, 1);
  }
}

export const wait: PartSpec<WaitSettings> = {
  settings: {
    turns: { values: numberOr([], 1, 5), default: 1 },
    who: ANYONE,
    passOn: firstOf("never", "same", "adding"),
    spread: { values: FLAG, default: false },
    once: { values: FLAG, default: false },
  },
  icon: "hourglass",
  sign: "⧗",
  roles: ({ passOn }) => (passOn === "never" ? [] : ["answersWait"]),
  claims: ({ passOn }) => (passOn === "never" ? [] : ["wait"]),
  bars: ({ passOn }) => (passOn === "never" ? [] : ["turn"]),
  fault({ who, passOn, spread }) {
    if (spread && who !== "next") return "a wait is spread only from the next seat on";
    return passOn !== "never" && (who === "others" || who === "player")
      ? "only one other seat can pass a wait on"
      : null;
  },
  compile({ turns, who, passOn, spread, once }, build) {
    const perCard = once ? 0 : turns;
    const fixed = once ? turns : 0;
    if (passOn !== "never") {
      aimAt(who as One, build);
      build.act((core, _, count) => {
        core.wait = (passOn === "adding" ? core.wait : 0) + fixed + perCard * count;
        core.waitSpreads = spread;
      });
    } else if (spread) {
      build.act((core, player, count) => spreadOver(core, player, fixed + perCard * count));
    } else {
      const seats = seatsOf(who, build);
      build.act((core, player, count) => {
        for (const seat of seats(core, player)) addWait(core, seat, fixed + perCard * count);
      });
    }
  },
};
