import fc from "fast-check";
import { expect, test } from "vitest";
import { SUITS } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { checkMove } from "../../src/engine/view.ts";
import { asksSuit, cardsIn, cardsToPick, isComplete, moveOf, picksFor, suitIn } from "../../src/presenter/draft.ts";
import { arrangeHand } from "../../src/presenter/hand.ts";
import { mainAction, promptOf } from "../../src/presenter/turn.ts";
import { TABLE_MESSAGES } from "../../src/text/compiled/table.ts";
import { TERMINAL_MESSAGES } from "../../src/text/compiled/terminal.ts";
import { anyGame, randomPlay } from "../support/games.ts";

const sections = [await TABLE_MESSAGES.load("en"), await TERMINAL_MESSAGES.load("en")];

/** Calls `check` before each turn move of rounds under random rules. */
function atEveryTurn(check) {
  const property = fc.property(anyGame, (game) => {
    for (const { before, seat, move, after } of randomPlay(game, 60)) {
      if (move.type === "call" || move.type === "catch") continue;
      const view = before.view(seat);
      check({ view, hand: arrangeHand(view.hand, "suit"), move, after: after.view(seat) });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
}

test("any legal move can be put together from what is offered", () => {
  atEveryTurn(({ view, hand, move, after }) => {
    if (cardsIn(move).length === 0 && !suitIn(move)) {
      expect(mainAction(view)).toMatchObject({ move, allowed: true });
      return;
    }
    const picked = picksFor(hand, move);
    picked.forEach((held, at) => expect(cardsToPick(view, hand, picked.slice(0, at))).toContain(held));
    expect(isComplete(view, picked)).toBe(true);
    if (suitIn(move)) expect(asksSuit(view, picked)).toBe(!(after.places && after.out.includes(view.seat)));
    expect(formatMove(moveOf(view, picked, suitIn(move), move.call))).toBe(formatMove(move));
  });
});

test("what is offered leads to a move that the engine allows, and nothing else is complete", () => {
  atEveryTurn(({ view, hand }) => {
    for (const first of hand) {
      const leads = cardsToPick(view, hand, []).includes(first);
      const followers = cardsToPick(view, hand, [first]);
      expect(isComplete(view, [first]) || followers.length > 0).toBe(leads);
      for (const picked of [[first], ...followers.map((second) => [first, second])]) {
        for (const suit of asksSuit(view, picked) ? SUITS : [undefined]) {
          expect(checkMove(view, moveOf(view, picked, suit)) === null).toBe(isComplete(view, picked));
        }
      }
    }
  });
});

test("both screens have words for every prompt, which warns of a draw that bankrupts", () => {
  atEveryTurn(({ view, move, after }) => {
    const { key } = promptOf(view);
    expect(sections.map((t) => t.has(key))).toEqual([true, true]);
    if (key === "prompt.bankrupt" && move.type === "draw") expect(after.bankrupt).toContain(view.seat);
  });
});
