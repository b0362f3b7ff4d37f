import fc from "fast-check";
import { expect, test } from "vitest";
import { Outlook } from "../../src/bots/perception/outlook.ts";
import { sightOf } from "../../src/bots/perception/sight.ts";
import { PACK } from "../../src/index.ts";
import { anyGame, randomPlay } from "../support/games.ts";

function expectHeld(cards, hand) {
  const left = [...hand];
  for (const card of cards.toList()) expect(left.splice(left.indexOf(PACK[card]), 1)).toEqual([PACK[card]]);
}

function settled(round) {
  return !round.over && round.view(null).step === "give" ? settled(round.play(round.legal[0])) : round;
}

function isIn({ low, high }, card) {
  const id = PACK.indexOf(card);
  return ((id < 26 ? low >> id : high >> (id - 26)) & 1) === 1;
}

test("what a bot expects of a move is what the move does, under any rules", () => {
  let compared = 0;
  fc.assert(
    fc.property(anyGame, (game) => {
      for (const { before, seat, move } of randomPlay(game, 50)) {
        if (move.type === "call" || move.type === "catch") continue;
        const made = move.type === "play" ? { ...move, call: undefined } : move;
        const sight = sightOf(before.view(seat));
        const outlook = new Outlook().of(sight, sight.pack(made), move.cards);
        const after = settled(before.play(made));
        const view = after.view(seat);
        // How many cards a draw until one fits brings is a guess.
        if (move.type === "draw" && view.attack === null && sight.damage === 0) continue;
        const comesBack = after.turn === seat && view.attack !== null;

        expect(outlook.size).toBe(view.hand.length + (comesBack ? view.attack.damage : 0));
        if (!outlook.doubts) expectHeld(outlook.rest, view.hand);
        if (view.out.includes(seat))
          expect(outlook.result).toBe(view.out.length > before.view(null).out.length + 1 ? outlook.result : 1);
        if (after.over || !view.hand.length || comesBack) continue;
        expect(outlook.targetSize).toBe(view.sizes[outlook.target]);
        expectHeld(outlook.targetCards, after.hand(outlook.target));
        expect(outlook.damage).toBe(view.attack?.damage ?? 0);
        expect(outlook.holdsTarget).toBe(after.turn !== seat && view.step === "held");
        if (after.turn !== seat) expect(outlook.target).toBe(after.turn);
        if (move.type === "play" && !outlook.holdsTarget && outlook.result === -1)
          expect(outlook.keepsTurn).toBe(after.turn === seat);
        if (move.type !== "play") continue;
        const fitting =
          after.turn === seat
            ? { low: outlook.fitsLow, high: outlook.fitsHigh }
            : { low: outlook.repliesLow, high: outlook.repliesHigh };
        for (const { cards } of after.legal) if (cards) expect(isIn(fitting, cards[0])).toBe(true);
        compared++;
      }
    }),
    { seed: 9, numRuns: 80, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(1000);
}, 60_000);
