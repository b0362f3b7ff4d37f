// Whole hands that change places.
import { handOf } from "../core/actions.ts";
import { NONE } from "../core/bits.ts";
import { giftsAllRound } from "../core/giving.ts";
import type { Core } from "../core/state.ts";
import type { Gift } from "../events.ts";
import type { PartSpec } from "./part.ts";
import { firstOf, seatOf } from "./who.ts";

/** Reports hands that are about to move. Nobody can be caught with another's hand. */
function announce(core: Core, of: "hands" | "swap", moves: () => Gift[]): void {
  core.log?.add({
    type: "exchange",
    of,
    transfers: moves().map(({ seat, target }) => ({
      seat,
      target,
      count: core.sizes[seat]!,
      cards: handOf(core, seat),
    })),
  });
  core.exposed = NONE;
}

export const swap: PartSpec<{ who: "chosen" | "next" | "previous" }> = {
  settings: { who: firstOf("chosen", "next", "previous") },
  icon: "swap",
  sign: "⇆",
  idleAtOpening: true,
  compile({ who }, build) {
    const partner = seatOf(who, build);
    build.moveHands((core, seat) => {
      const target = partner(core, seat);
      if (!core.isIn(seat) || !core.isIn(target)) return;
      announce(core, "swap", () => [
        { seat, target },
        { seat: target, target: seat },
      ]);
      core.swapHands(seat, target);
    });
  },
};

export const rotate: PartSpec<{ to: "next" | "previous" }> = {
  settings: { to: firstOf("next", "previous") },
  icon: "hands-round",
  sign: "⟳",
  idleAtOpening: true,
  compile({ to }, build) {
    const onward = seatOf(to, build);
    build.moveHands((core, player) => {
      announce(core, "hands", () => giftsAllRound(core, player, to === "previous"));
      const first = core.after(player);
      for (let seat = onward(core, first); seat !== first; seat = onward(core, seat)) core.swapHands(first, seat);
    });
  },
};
