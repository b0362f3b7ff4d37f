import fc from "fast-check";
import { expect, test } from "vitest";
import { isOneRank } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { Round } from "../../src/engine/round.ts";
import { checkMove } from "../../src/engine/view.ts";
import {
  cardsIn,
  cardsToPick,
  choicesIn,
  isComplete,
  moveOf,
  openChoice,
  penaltyFor,
  wholeSuitPlays,
} from "../../src/presenter/draft.ts";
import { picksFor } from "../../src/presenter/picks.ts";
import { arrangeHand } from "../../src/presenter/hand.ts";
import { callIsDue, mainAction, promptOf } from "../../src/presenter/turn.ts";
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
  fc.assert(property, { seed: 1, numRuns: 50 });
}

test("any legal move can be put together from what is offered", () => {
  atEveryTurn(({ view, hand, move, after }) => {
    if (cardsIn(move).length + choicesIn(move).length === 0) {
      expect(mainAction(view)).toMatchObject({ move, allowed: true });
      return;
    }
    const picked = picksFor(hand, move);
    picked.forEach((held, at) => expect(cardsToPick(view, hand, picked.slice(0, at))).toContain(held));
    expect(isComplete(view, picked)).toBe(picked.length > 0);
    const answers = [];
    for (let choice; (choice = openChoice(view, picked, answers));) {
      const at = choicesIn(moveOf(view, picked, answers)).findIndex(
        (chosen, index) => index >= answers.length && choice.options.includes(chosen),
      );
      answers.push(choicesIn(move)[at] ?? null);
    }
    const made = moveOf(view, picked, answers, move.call);
    // Nothing is named with the card that ends the round.
    if (after.places === null) expect(formatMove(made)).toBe(formatMove(move));
    else expect(checkMove(view, made)).toBeNull();
  });
});

test("what is offered leads to a move that the engine allows", () => {
  atEveryTurn(({ view, hand }) => {
    for (const first of hand) {
      const leads = cardsToPick(view, hand, []).includes(first);
      const followers = cardsToPick(view, hand, [first]);
      expect(isComplete(view, [first]) || followers.length > 0).toBe(leads);
      for (const picked of [[first], ...followers.map((second) => [first, second])]) {
        if (leads) expect(isComplete(view, picked) || cardsToPick(view, hand, picked).length > 0).toBe(true);
        for (const chosen of openChoice(view, picked)?.options ?? [])
          expect(checkMove(view, moveOf(view, picked, [chosen]))).toBeNull();
      }
    }
  });
});

test("a whole suit is offered once for each last card, and only whole", () => {
  let offered = 0;
  atEveryTurn(({ view, hand }) => {
    for (const first of hand) {
      const plays = wholeSuitPlays(view, hand, first);
      const listed = view.legal.map(cardsIn).filter((cards) => cards[0] === first.card && !isOneRank(cards));
      const ends = new Set(plays.map((cards) => cards.at(-1).card));
      if (view.rules.runs === false) expect(ends).toEqual(new Set(listed.map((cards) => cards.at(-1))));
      for (const cards of plays) {
        expect(new Set(cards).size).toBe(cards.length);
        expect(checkMove(view, moveOf(view, cards))).toBeNull();
      }
      offered += plays.length;
    }
  });
  expect(offered).toBeGreaterThan(20);
});

test("a penalty is told before the play, and a call that is due is never false", () => {
  atEveryTurn(({ view, hand, move, after }) => {
    if (move.type !== "play" || (move.call && !callIsDue(view, move.cards.length))) return;
    const drawn = after.history.slice(view.history.length).filter((e) => e.type === "draw" && e.seat === view.seat);
    expect(drawn.map(({ reason }) => reason)).not.toContain("false-call");
    expect(penaltyFor(view, picksFor(hand, move))).toBe(drawn.reduce((sum, { count }) => sum + count, 0));
  });
});

test.each([
  ["pesten", { hands: ["JH", "4S 5S"] }, "penalty", 2],
  ["pesten", { hands: ["JH 4H", "4S 5S"] }, "open", 0],
  ["crazy-eights", { hands: ["4C", "4S 5S"] }, "drawUntilFit", 0],
  [{ afterDraw: "must-play" }, { hands: ["4C 9H", "4S 5S"], step: "drew", drawn: "9H" }, "mustPlay", 0],
  [{ afterDraw: "must-play" }, { hands: ["4C 9C", "4S 5S"], step: "drew", drawn: "9C" }, "drew", 0],
])("under %j with %j the prompt is %s", (rules, position, key, count) => {
  const view = Round.at(rules, { discard: "5H", stock: "6D 9D 10D", ...position }).view(0);
  expect(promptOf(view)).toMatchObject({ key: `prompt.${key}`, values: { count } });
});

test("both screens have words for every prompt, which warns of a draw that bankrupts", () => {
  atEveryTurn(({ view, move, after }) => {
    const { key } = promptOf(view);
    expect(sections.map((t) => t.has(key))).toEqual([true, true]);
    if (key === "prompt.bankrupt" && move.type === "draw") expect(after.bankrupt).toContain(view.seat);
  });
});
