// Cards that go from hand to hand, and the step in which a seat picks one to give.
import { cardOf } from "../cards.ts";
import type { Gift } from "../events.ts";
import { ask, goOut, seatsAfter } from "./actions.ts";
import { HIGH_START, lowestBit, NONE } from "./bits.ts";
import type { TurnStep } from "./compiled.ts";
import { givenCard, giving } from "./packed-move.ts";
import { NO_PICKS, OPEN, type Core, type Giving } from "./state.ts";
import { onward } from "./turns.ts";

/** Moves each gift's card, all at once. A seat that is left with none goes out. */
export function transfer(
  core: Core,
  of: "cards" | "gift" | "random",
  gifts: readonly Gift[],
  cards: readonly number[],
): void {
  core.log?.add({
    type: "exchange",
    of,
    transfers: gifts.map(({ seat, target }, index) => ({ seat, target, count: 1, cards: [cardOf(cards[index]!)] })),
  });
  gifts.forEach(({ seat, target }, index) => {
    core.remove(seat, cards[index]!);
    core.give(target, cards[index]!);
  });
  const exposedSize = core.exposed === NONE ? 1 : core.sizes[core.exposed]!;
  if (exposedSize === 0 || exposedSize > core.compiled.callAt) core.exposed = NONE;
  for (const { seat } of gifts) if (core.sizes[seat] === 0) goOut(core, seat, NONE);
}

/** A gift from each seat that is in to its neighbour, starting with the seat after this one. */
export function giftsAllRound(core: Core, player: number, backwards = false): Gift[] {
  return seatsAfter(core, player).map((seat) => ({ seat, target: backwards ? core.before(seat) : core.after(seat) }));
}

/** Has these gifts picked once the play's other parts are done. */
export function queueGifts(core: Core, gifts: readonly Gift[], together: boolean): void {
  core.giving = { gifts: [...(core.giving?.gifts ?? []), ...gifts], together, turn: NONE, step: OPEN };
}

/** Asks for the first of these gifts that can still be given; if none can, the turn that was put off follows. */
function askForGift(core: Core, { together, turn, step }: Giving, left: readonly Gift[]): void {
  const gifts = core.ended === null ? left.filter(({ seat, target }) => core.isIn(seat) && core.isIn(target)) : [];
  core.giving = gifts.length > 0 ? { gifts, together, turn, step } : null;
  if (gifts.length > 0) {
    core.turn = ask(core, gifts[0]!.seat, GIVING);
  } else if (core.ended === null) {
    core.step = core.isIn(turn) ? step : OPEN;
    core.turn = core.isIn(turn) ? turn : onward(core, turn);
  }
}

/** Puts off the turn that was to follow until the queued gifts are given. */
export function beginGiving(core: Core, queued: Giving): void {
  askForGift(core, { ...queued, turn: core.turn, step: core.step }, queued.gifts);
}

function pick(core: Core, move: number): void {
  const current = core.giving!;
  const { gifts, together } = current;
  const picks = [...core.picks, givenCard(move)];
  core.log?.add({ type: "give", seat: core.turn, card: cardOf(givenCard(move)) });
  if (together && picks.length < gifts.length) {
    core.picks = picks;
    core.turn = gifts[picks.length]!.seat;
    core.step = GIVING;
    return;
  }
  core.picks = NO_PICKS;
  transfer(core, together ? "cards" : "gift", gifts.slice(0, picks.length), picks);
  askForGift(core, current, gifts.slice(picks.length));
}

function listGifts(core: Core, out: number[]): number {
  let count = 0;
  for (let half = 0; half < 2; half++) {
    for (let cards = core.hands[core.turn * 4 + half]!; cards !== 0; cards &= cards - 1) {
      out[count++] = giving(half * HIGH_START + lowestBit(cards));
    }
  }
  return count;
}

export const GIVING: TurnStep<Core> = {
  name: "give",
  limit: null,
  choice: { of: "gift", list: listGifts, resolve: pick },
  decline: null,
};
