// Everyone picks a card, and then the picks move on together.
import { cardOf } from "../cards.ts";
import { ask, seatsAfter } from "../core/actions.ts";
import { NO_PICKS, type Core } from "../core/state.ts";
import type { TurnStep } from "../core/compiled.ts";
import type { Mechanism } from "./mechanism.ts";

/** Each pick goes to its giver's next seat. The first picker is on turn. */
function exchange(core: Core, picks: readonly number[]): void {
  core.log?.add({
    type: "exchange",
    of: "cards",
    transfers: seatsAfter(core, core.before(core.turn, 1)).map((seat, index) => ({
      seat,
      target: core.after(seat),
      count: 1,
      cards: [cardOf(picks[index]!)],
    })),
  });
  for (let index = 0, seat = core.turn; index < picks.length; index++) {
    core.remove(seat, picks[index]!);
    seat = core.after(seat);
    core.give(seat, picks[index]!);
  }
}

function pick(core: Core, card: number): void {
  const picks = core.picks.slice();
  const complete = picks.push(card) === core.inCount;
  core.turn = core.after(core.turn);
  core.picks = complete ? NO_PICKS : picks;
  if (complete) exchange(core, picks);
  else core.step = GIVING;
}

const GIVING: TurnStep<Core> = { name: "give", limit: null, choice: { of: "card", resolve: pick } };

export const passCard: Mechanism<unknown, "pass-card", unknown, "give"> = {
  steps: { give: GIVING },
  effects: {
    "pass-card": {
      doc: ["everyone gives one card to the next seat", "the next seat, once all have picked"],
      icon: "card-onward",
      sign: "➜",
      rare: true,
      power: () => ({ opens: false, next: (core, seat) => ask(core, core.after(seat), GIVING) }),
    },
  },
};
