// Single cards that change hands.
import { cardId } from "../cards.ts";
import { handOf } from "../core/actions.ts";
import { UNSEEN } from "../core/bits.ts";
import { giftsAllRound, queueGifts, transfer } from "../core/giving.ts";
import type { Core } from "../core/state.ts";
import type { Gift } from "../events.ts";
import { FLAG, MAX_PLAYERS } from "../mechanisms/mechanism.ts";
import type { PartSpec } from "./part.ts";
import { firstOf, seatsOf } from "./who.ts";

export interface GiftSettings {
  who: "next" | "previous" | "others" | "chosen";
  random: boolean;
}

function giveUnseen(core: Core, gift: Gift): void {
  const { seat, target } = gift;
  if (core.ended !== null || !core.isIn(seat) || !core.isIn(target)) return;
  const hand = handOf(core, seat).map(cardId);
  while (hand.length < core.sizes[seat]!) hand.push(UNSEEN);
  // Reshuffles count up from 1, so these count down.
  core.shuffler.shuffle(hand, hand.length, -(core.moves * MAX_PLAYERS + seat + 1));
  transfer(core, "random", [gift], hand);
}

function giving(icon: string, sign: string, giftOf: (player: number, other: number) => Gift): PartSpec<GiftSettings> {
  return {
    settings: { who: firstOf("next", "previous", "others", "chosen"), random: { values: FLAG, default: false } },
    icon,
    sign,
    idleAtOpening: true,
    bars: ({ random }) => (random ? [] : ["picks"]),
    compile({ who, random }, build) {
      const seats = seatsOf(who, build);
      build.moveHands((core, player) => {
        if (core.ended !== null) return;
        const gifts = seats(core, player).map((other) => giftOf(player, other));
        if (random) for (const gift of gifts) giveUnseen(core, gift);
        else queueGifts(core, gifts, false);
      });
    },
  };
}

export const give = giving("card-given", "↦", (player, other) => ({ seat: player, target: other }));
export const take = giving("card-taken", "↤", (player, other) => ({ seat: other, target: player }));

export const passCard: PartSpec<{ to: "next" | "previous" }> = {
  settings: { to: firstOf("next", "previous") },
  icon: "card-onward",
  sign: "➜",
  idleAtOpening: true,
  claims: () => ["picks"],
  compile({ to }, build) {
    build.moveHands((core, player) => queueGifts(core, giftsAllRound(core, player, to === "previous"), true));
  },
};
